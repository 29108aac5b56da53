"""The host's panel for phones, the QR codes, and the page on which a phone joins a team."""

from functools import lru_cache

from authoring.web.page import Page
from authoring.web.show import messages
from authoring.web.show.connections import Connections
from authoring.web.show.phones import PhoneAccess, names_in_use
from authoring.web.show.seating import LONGEST_NAME
from authoring.web.show.state import ShowState
from authoring.web.show.views.buttons import button, remove_button, switch
from authoring.web.show.views.control_types import Button, ListedPhone, PhonesPanel, QrCode
from authoring.web.show.views.types import Appearance, JoinView, TeamChoice


def invitation(state: ShowState, access: PhoneAccess) -> QrCode | None:
    """Return the code for the players to scan, while phones may join."""
    if not (access.player_address and state.seating.may_join) or state.plan.is_together:
        return None
    code = _qr_code(access.player_address, state.words.show("scan_to_join"), secret=False)
    if typed := access.join_code:
        in_two_halves = f"{typed.code[:3]} {typed.code[3:]}"
        code["typed"] = state.words.show("or_type_address"), typed.address, in_two_halves
    return code


def phones_panel(
    state: ShowState, access: PhoneAccess, connections: Connections, page: Page
) -> PhonesPanel:
    """Return the panel in which a host lets phones in, and sees those that have joined."""
    words = state.words
    panel = PhonesPanel(
        kind="phones",
        title=words.show("phones"),
        key="@",
        usable=True,
        on=access.player_address is not None,
        help="",
        warning=words.show("no_phone_yet") if access.seems_blocked else "",
        code=invitation(state, access),
        buttons=[],
        phones=[],
    )
    if not access.is_possible:
        panel["help"] = words.show("phones_need_install")
    elif not panel["on"]:
        panel["help"] = words.show("phones_help")
        panel["buttons"] = [button(words.show("let_phones_join"), messages.UsePhones(True), "main")]
    else:
        shows_host_code = connections[page].shows_host_code
        panel["buttons"] = _panel_buttons(state, access, page, shows_host_code=shows_host_code)
        panel["phones"] = _listed_phones(state, connections)
        if shows_host_code and access.host_address:
            warning = words.show("keep_code_secret")
            panel["code"] = _qr_code(access.host_address, warning, secret=True)
    return panel


def join_view(state: ShowState, connections: Connections, appearance: Appearance) -> JoinView:
    """Return the view for a phone that has no team."""
    words, may_join = state.words, state.seating.may_join
    teams = [
        TeamChoice(seat=seat, name=name)
        for seat, (name, bot_level) in enumerate(state.plan.seats)
        if not bot_level
    ]
    view: JoinView = {
        "kind": "join",
        "appearance": appearance,
        "name_label": words.show("your_name"),
        "longest_name": LONGEST_NAME,
        "help": words.show("choose_team" if may_join else "cannot_join"),
        "teams": teams if may_join else [],
        "join_label": "",
        "names": [],
    }
    if may_join and state.planner.own_names:
        in_use = names_in_use(state, connections)
        view["names"] = [name for name in state.plan.teams if name not in in_use]
        view["help"] = words.show("or_choose_name") if view["names"] else ""
        view["teams"], view["join_label"] = [], words.show("join")
    return view


def _panel_buttons(
    state: ShowState, access: PhoneAccess, page: Page, *, shows_host_code: bool
) -> list[Button]:
    """Return the panel's buttons while the phones' port is open."""
    words, may_join = state.words, state.seating.may_join
    buttons = [
        switch(words.show("let_phones_join"), messages.AllowJoining(not may_join), on=may_join)
    ]
    if access.may_show_host_code(page):
        toggle = messages.ShowHostCode(not shows_host_code)
        buttons.append(switch(words.show("desk_on_phone"), toggle, on=shows_host_code))
    # A host on a phone would be cut off by this.
    if not page.guest:
        buttons.append(button(words.show("phones_off"), messages.UsePhones(False), "quiet"))
    return buttons


def _listed_phones(state: ShowState, connections: Connections) -> list[ListedPhone]:
    connected_tokens = {connection.token for connection in connections.values()}
    listed = []
    for phone in state.seating:
        name = phone.name or state.words.show("guest", number=phone.number)
        listed.append(
            ListedPhone(
                name=name,
                seat=state.seat_of(phone),
                team="" if state.planner.own_names else phone.team,
                connected=phone.token in connected_tokens,
                remove=remove_button(state.words, name, messages.RemovePhone(phone.number)),
            )
        )
    return listed


def _qr_code(address: str, label: str, *, secret: bool) -> QrCode:
    return {
        "address": address,
        "label": label,
        "image": _qr_image(address),
        "secret": secret,
        "typed": None,
    }


@lru_cache(maxsize=4)
def _qr_image(address: str) -> str:
    """Return the QR code for an address, as a data URI."""
    import segno

    code = segno.make(address, error="m", micro=False)
    return code.svg_data_uri(light="white", border=3, omitsize=True)
