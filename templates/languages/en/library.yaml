# The editor's first screen, My sets, and sharing a set. Use the same words as editor.yaml.
tagline: Spin the wheel, call a letter and solve the puzzle. Play on a screen or on paper.
play_now: Play now
play_now_help: >-
  Press Play to take on the computer. Or choose a set by its name, to print it or to host a game.
  The answers stay hidden, so you can play too.
make_your_own: Make your own
new_set: New set
title_optional: Title (optional)
# The buttons on each set. These have little room: one short word each.
rename: Rename
copy: Copy
share: Share
delete: Delete
answers_are_hidden: Answers hidden
rename_heading: Rename “{title}”
new_title: Title
set_deleted: “{title}” was moved to Deleted sets.
deleted_sets: Deleted sets
bring_back: Bring back
delete_forever: Delete forever
cannot_bring_back: You will not be able to bring “{title}” back.
save_first: This set has changes that are not saved. Open it and deal with those first.
combine_sets: Combine sets
combine_help: >-
  Tick two or more sets. The new set gets all their puzzles, and the settings of the one that you
  tick first. Your other sets stay as they are.
combine: Combine
different_languages: These sets are in different languages, so they cannot be combined.
fix_first: “{title}” needs fixing first. Open it to see what is wrong.
came_without_pictures: >-
  This file does not contain the set's pictures. Choose them again, or open the set's ZIP file
  instead.

# The Share button
share_heading: Share “{title}”
share_zip: Download a ZIP file
share_zip_help: >-
  For someone who has Spinsheet, or for your other computer. It contains the puzzles, pictures,
  notes and teams. To open it, drop it on the first screen.
share_game: Download a game to host
share_game_help: >-
  For a friend who runs the party. It is one file that opens in a browser with a double-click, and
  needs no internet. It shows the game with your teams, and no editor or answers.
share_solo: Download a game for one player
share_solo_help: The same kind of file for a pupil at home, who plays against the computer.
shared_hidden: The answers will stay hidden for the person who opens it.
shared_visible: >-
  Whoever opens the ZIP file will see the answers. If they want to play, hide the answers first.
cannot_share: The set cannot be shared until this is fixed.
downloaded_alone: >-
  The set has an error, so only its text was downloaded, without any pictures. Its answers will not
  be hidden.

# In spinsheet.html, which keeps sets in the browser
browser_warning: >-
  Your sets are kept in this browser. Safari may delete them after seven days without a visit, and
  many school computers do so when you log out. Keep a copy of each set that matters to you.
no_copy: No copy
only_in_browser: Your latest changes are only in this browser, and will be lost if it is cleared.
has_copy: You have an up-to-date copy of this set outside the browser.
save_to_file: Save to a file
saved_to_file: Every change is also saved to {file}.
saving_to_file: Saving to {file}…
not_saved_to_file: Your latest changes are not in {file} yet.
keep_saving: Save to that file
choose_other_file: Choose another file
cannot_write_file: Spinsheet could not save to {file}. Check that it is still there, or choose another file.
file_changed_elsewhere: >-
  {file} was changed somewhere else, so Spinsheet has stopped saving to it. To see that version, open
  it from My sets.
cannot_save_copy: The set cannot be saved to its file until this is fixed.
