// Generated from Python by `make types`. Do not edit.

export type AddBot = {
  do: "add_bot";
};

export type AddRound = {
  do: "add_round";
};

export type AddTeam = {
  do: "add_team";
};

export type AdjustBank = {
  do: "adjust_bank";
  seat: number;
  amount: number;
  revision: number;
};

export type AllowJoining = {
  do: "allow_joining";
  on: boolean;
};

export type AlphabetLetter = {
  letter: string;
  called: boolean;
  picked: boolean;
};

export type AnswerField = {
  label: string;
  submit: string;
  max_length: number;
  send: Solve | CheckAnswer;
  typing: Typing | null;
};

export type Appearance = {
  title: string;
  language: string;
  theme: ThemeView;
  words: PageWords;
};

export type BoardView = {
  appearance: Appearance;
  scenery: Scenery;
  picture: Uint8Array | null;
  wheel: WheelDrawing;
  scene: TitleScene | GameScene | FinaleScene;
  alphabet: Array<AlphabetLetter>;
  spin: Spin | null;
  cue: Cue | null;
  invitation: QrCode | null;
  muted: boolean;
  kind: "board";
};

export type BookletView = {
  kind: "booklet";
  appearance: Appearance;
  heading: string;
  puzzle: PuzzleView;
  caption: Caption;
  controls: Controls;
};

export type Button = {
  label: string;
  send: Hello | Mute | AddTeam | AddBot | RenameTeam | SetBotLevel | RemoveSeat | SetRules | SetSheet | SetClock | SetPuzzle | SetRoundKind | AddRound | RemoveRound | StartGame | ResumeGame | LeaveGame | NextGame | Move | Solve | Intend | Typing | PickLetter | Undo | Pause | ShowHint | NextRound | Hurry | RealSpin | AdjustBank | Peek | UsePhones | AllowJoining | RemovePhone | ShowHostCode | OpenBooklet | LookUp | CheckAnswer | NextPuzzle | CloseBooklet | JoinTeam | LeaveTeam | null;
  style: "" | "main" | "quiet" | "right" | "wrong" | "spent" | "picked" | "remove" | "buzzer" | "one_screen" | "two_windows" | "phones" | "booklet";
  opens?: WindowLink;
  keys?: Array<string>;
  key_name?: string;
  help?: string;
  seat?: number;
  on?: boolean;
};

export type Caption = {
  news: string;
  question: string;
};

export type CheckAnswer = {
  do: "check_answer";
  answer: string;
};

export type Checkbox = {
  kind: "checkbox";
  label: string;
  send: SetClock;
};

export type ChoicePanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "real_wheel" | "give_up" | "more";
  help: string;
  buttons: Array<Button>;
};

export type Clock = {
  seconds: number;
  left: number;
  running: boolean;
};

export type CloseBooklet = {
  do: "close_booklet";
};

export type Controls = {
  note: string;
  letters: Array<Button>;
  field: AnswerField | null;
  buttons: Array<Button>;
};

export type Correction = {
  name: string;
  bank: string;
  give_turn: Button;
};

export type CorrectionsPanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "corrections";
  amount_label: string;
  usual_amount: number;
  largest_amount: number;
  revision: number;
  rows: Array<Correction>;
};

export type Cue = {
  sound: Sound | null;
  number: number;
  times: Array<[number, number]>;
};

export type FinaleScene = {
  kind: "finale";
  revision: number;
  teams: Array<Team>;
  result: string;
  podium: Array<Place>;
  others: Array<Place>;
};

export type GameScene = {
  kind: "game";
  revision: number;
  teams: Array<Team>;
  round: RoundHeading;
  puzzle: PuzzleView;
  caption: Caption;
  clock: Clock | null;
};

export type Hello = {
  do: "hello";
  reduced_motion: boolean;
  token: string;
};

export type HostGameView = {
  kind: "host_game";
  appearance: Appearance;
  scene: GameScene | FinaleScene;
  controls: Controls;
  toolbar: Toolbar;
  notes: HostNotes;
  save_warning: string;
};

export type HostNotes = {
  puzzle: string;
  peek: Button;
  answer: string;
  lines: Array<string>;
};

export type HostSetupView = {
  kind: "host_setup";
  appearance: Appearance;
  ways_to_play: Array<Button>;
  phones: PhonesPanel;
  form: SetupForm;
  controls: Controls;
};

export type Hurry = {
  do: "hurry";
};

export type Intend = {
  do: "intend";
  verb: "buy" | "solve" | null;
};

export type JoinTeam = {
  do: "join_team";
  seat: number;
  name: string;
};

export type JoinView = {
  kind: "join";
  appearance: Appearance;
  name_label: string;
  longest_name: number;
  help: string;
  teams: Array<TeamChoice>;
};

export type Joined = {
  token: string;
};

export type LeaveGame = {
  do: "leave_game";
};

export type LeaveTeam = {
  do: "leave_team";
};

export type ListedPhone = {
  name: string;
  seat: number;
  team: string;
  connected: boolean;
  remove: Button;
};

export type LookUp = {
  do: "look_up";
  line: string;
};

export type Menu = {
  kind: "menu";
  label: string;
  value: string;
  options: Array<MenuOption>;
};

export type MenuOption = {
  label: string;
  send: SetBotLevel | SetRules | SetRoundKind;
};

export type Message = Hello
  | Mute
  | AddTeam
  | AddBot
  | RenameTeam
  | SetBotLevel
  | RemoveSeat
  | SetRules
  | SetSheet
  | SetClock
  | SetPuzzle
  | SetRoundKind
  | AddRound
  | RemoveRound
  | StartGame
  | ResumeGame
  | LeaveGame
  | NextGame
  | Move
  | Solve
  | Intend
  | Typing
  | PickLetter
  | Undo
  | Pause
  | ShowHint
  | NextRound
  | Hurry
  | RealSpin
  | AdjustBank
  | Peek
  | UsePhones
  | AllowJoining
  | RemovePhone
  | ShowHostCode
  | OpenBooklet
  | LookUp
  | CheckAnswer
  | NextPuzzle
  | CloseBooklet
  | JoinTeam
  | LeaveTeam;

export type Move = {
  do: "move";
  words: string;
  revision: number;
};

export type Mute = {
  do: "mute";
  on: boolean;
};

export type NextGame = {
  do: "next_game";
};

export type NextPuzzle = {
  do: "next_puzzle";
};

export type NextRound = {
  do: "next_round";
};

export type NoSetView = {
  kind: "no_set";
  problem: string;
};

export type Notice = {
  notice: string;
};

export type NumberField = {
  kind: "number";
  label: string;
  send: SetSheet | SetPuzzle;
};

export type OpenBooklet = {
  do: "open_booklet";
};

export type PageWords = {
  close: string;
  sound: string;
  click_for_sound: string;
  full_screen: string;
  connection_lost: string;
  not_kept: string;
  window_blocked: string;
};

export type Pause = {
  do: "pause";
  on: boolean;
};

export type Peek = {
  do: "peek";
  on: boolean;
};

export type PhonesPanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "phones";
  on: boolean;
  help: string;
  warning: string;
  code: QrCode | null;
  buttons: Array<Button>;
  phones: Array<ListedPhone>;
};

export type PickLetter = {
  do: "pick_letter";
  letter: string;
};

export type Place = {
  seat: number;
  place: number;
  name: string;
  score: string;
};

export type PlannedRound = {
  kind: Menu;
  puzzle: NumberField;
  category: string;
  played: string;
  remove: Button;
};

export type PlannedSeat = {
  field: TextField | Menu;
  remove: Button;
};

export type PlayerView = {
  kind: "player";
  appearance: Appearance;
  seat: number;
  scene: TitleScene | GameScene | FinaleScene;
  waiting: Caption;
  controls: Controls;
};

export type Protocol = {
  message: Message;
  replies: Replies;
  view: NoSetView | BoardView | ScreenView | HostSetupView | HostGameView | BookletView | JoinView | PlayerView;
  pushed: null;
};

export type PuzzleView = {
  rows: Array<Array<string | null>>;
  turning: Record<number, [number, number]>;
  category: string;
  hint: string;
  won: boolean;
};

export type QrCode = {
  address: string;
  label: string;
  image: string;
  secret: boolean;
};

export type RealSpin = {
  do: "real_spin";
  stop: number;
  revision: number;
};

export type RemovePhone = {
  do: "remove_phone";
  number: number;
};

export type RemoveRound = {
  do: "remove_round";
  round: number;
};

export type RemoveSeat = {
  do: "remove_seat";
  seat: number;
};

export type RenameTeam = {
  do: "rename_team";
  seat: number;
  value: string;
};

export type Replies = {
  hello: null | Notice;
  mute: null | Notice;
  add_team: null | Notice;
  add_bot: null | Notice;
  rename_team: null | Notice;
  set_bot_level: null | Notice;
  remove_seat: null | Notice;
  set_rules: null | Notice;
  set_sheet: null | Notice;
  set_clock: null | Notice;
  set_puzzle: null | Notice;
  set_round_kind: null | Notice;
  add_round: null | Notice;
  remove_round: null | Notice;
  start_game: null | Notice;
  resume_game: null | Notice;
  leave_game: null | Notice;
  next_game: null | Notice;
  move: null | Notice;
  solve: null | Notice;
  intend: null | Notice;
  typing: null | Notice;
  pick_letter: null | Notice;
  undo: null | Notice;
  pause: null | Notice;
  show_hint: null | Notice;
  next_round: null | Notice;
  hurry: null | Notice;
  real_spin: null | Notice;
  adjust_bank: null | Notice;
  peek: null | Notice;
  use_phones: null | Notice;
  allow_joining: null | Notice;
  remove_phone: null | Notice;
  show_host_code: null | Notice;
  open_booklet: null | Notice;
  look_up: null | Notice;
  check_answer: null | Notice;
  next_puzzle: null | Notice;
  close_booklet: null | Notice;
  join_team: Joined | null | Notice;
  leave_team: null | Notice;
};

export type ResumeGame = {
  do: "resume_game";
};

export type RoundHeading = {
  name: string;
  kind: string;
  prize: string;
};

export type RoundKind = "round" | "toss-up" | "speed-up" | "bonus" | "race" | "table";

export type Scenery = {
  backdrop: string;
  garland: string;
};

export type ScreenView = {
  appearance: Appearance;
  scenery: Scenery;
  picture: Uint8Array | null;
  wheel: WheelDrawing;
  scene: TitleScene | GameScene | FinaleScene;
  alphabet: Array<AlphabetLetter>;
  spin: Spin | null;
  cue: Cue | null;
  invitation: QrCode | null;
  muted: boolean;
  kind: "screen";
  controls: Controls;
  toolbar: Toolbar;
  save_warning: string;
};

export type SetBotLevel = {
  do: "set_bot_level";
  seat: number;
  value: string;
};

export type SetClock = {
  do: "set_clock";
  value: boolean;
};

export type SetPuzzle = {
  do: "set_puzzle";
  round: number;
  value: number;
};

export type SetRoundKind = {
  do: "set_round_kind";
  round: number;
  value: RoundKind;
};

export type SetRules = {
  do: "set_rules";
  value: string;
};

export type SetSheet = {
  do: "set_sheet";
  value: number;
};

export type SetupForm = {
  title: string;
  open: boolean;
  teams_heading: string;
  seats: Array<PlannedSeat>;
  add_seat: Array<Button>;
  rounds_heading: string;
  rules: Menu;
  sheet: NumberField;
  clock: Checkbox;
  rounds: Array<PlannedRound>;
  add_round: Button;
};

export type ShowHint = {
  do: "show_hint";
};

export type ShowHostCode = {
  do: "show_host_code";
  on: boolean;
};

export type Solve = {
  do: "solve";
  answer: string;
  revision: number;
};

export type Sound = "round" | "money" | "free-spin" | "lose-turn" | "bankrupt" | "letters" | "found" | "miss" | "reveal" | "buzz" | "wrong" | "pass" | "sweep" | "solved" | "unsolved" | "finale";

export type Spin = {
  angle: number;
  seconds: number;
  raised: boolean;
  result: SpinResult | null;
};

export type SpinResult = {
  wedge: string;
  label: string;
};

export type StartGame = {
  do: "start_game";
};

export type Swatch = {
  colour: string;
  on: string;
};

export type Team = {
  name: string;
  score: string;
  bank: string;
  tokens: number;
  phones: number;
  state: "waiting" | "on" | "out";
};

export type TeamChoice = {
  seat: number;
  name: string;
};

export type TextField = {
  kind: "text";
  label: string;
  send: RenameTeam;
};

export type ThemeView = {
  roles: Record<string, Swatch>;
  palette: Array<Swatch>;
  lettering: string;
  ornament: string;
  light_ground: boolean;
  large_print: boolean;
};

export type TitleScene = {
  kind: "title";
  teams: Array<Team>;
};

export type Toolbar = {
  buttons: Array<Button>;
  panels: Array<ChoicePanel | CorrectionsPanel | PhonesPanel>;
};

export type Typing = {
  do: "typing";
};

export type Undo = {
  do: "undo";
  revision: number;
};

export type UsePhones = {
  do: "use_phones";
  on: boolean;
};

export type WheelDrawing = {
  svg: string;
  wedges: number;
};

export type WindowLink = {
  role: "host" | "screen" | "board";
  new_window: boolean;
};
