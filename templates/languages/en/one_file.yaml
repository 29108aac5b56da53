# What a page says while it starts, in spinsheet.html or from the installed program.
reading: Reading the file…
python: Starting…
spinsheet: Almost there…
opening: Opening your work…
private: Everything stays on this computer.
licences: Licences
cannot_start: >-
  Spinsheet cannot run here. Reload the page. If that does not help, download the file again,
  and open it in an up-to-date browser, with JavaScript on.
other_version: >-
  Another version of Spinsheet is open in this browser. Close its windows, and reload this one.
other_window: >-
  Spinsheet is already open in another tab or window. Use that one, or close it to continue here.
window_closed: >-
  The window that was running Spinsheet has been closed, and this browser does not save anything.
  Reload this page to start again.
slow_start: >-
  This is taking longer than it should. Close some other tabs and reload the page, or try another
  browser.
connecting: Connecting…
cannot_connect: >-
  This page cannot reach Spinsheet. Check that Spinsheet is still running and that you are on the
  same Wi-Fi, then reload the page. If that does not help, try another browser.
old_address: >-
  This address is out of date, or it was copied from another browser. Use the address or the QR code
  that Spinsheet shows now.
type_code: Type the code from the big screen
join: Join
wrong_code: That is not the code on the big screen. Try again.
too_many_codes: Too many wrong codes. Wait a minute, and then try again.
