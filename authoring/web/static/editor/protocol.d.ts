// Generated from Python by `make types`. Do not edit.

export type AcceptList = {
  do: "accept_list";
  title: string;
};

export type AddPicture = {
  do: "add_picture";
  name: string;
  data: Uint8Array;
  row?: string | null;
  batch?: string | null;
};

export type ApplyFix = {
  do: "apply_fix";
  row: string;
  code: string;
  value: string;
};

export type Arrange = {
  do: "arrange";
  answer?: "change_anyway" | "alternative" | null;
};

export type BoardView = {
  number: number;
  category: string;
  hint: string;
  picture: string;
  rows: Array<Array<string | null>>;
  fits: boolean;
};

export type CardDrawing = {
  card: [number, number, number, number];
  label: [number, number, number, number];
  windows: Array<[number, number, number, number]>;
  marks: Array<[number, number, number, number]>;
  turned: Array<[number, number, number, number]>;
};

export type ColumnView = {
  index: number;
  name: string;
  role: string;
  is_note: boolean;
};

export type CombineSets = {
  do: "combine_sets";
  files: Array<string>;
  title: string;
};

export type ConflictView = {
  is_file_gone: boolean;
  is_whole_file: boolean;
  lines: DifferingLines | null;
};

export type ConnectingView = {
  screen: "connecting";
};

export type CopySaved = {
  do: "copy_saved";
  file: string;
  version: string;
};

export type CopySet = {
  do: "copy_set";
  file: string;
};

export type CopyView = {
  version: string;
  is_up_to_date: boolean;
  is_ready_made: boolean;
  linked_file: string;
};

export type DeleteSet = {
  do: "delete_set";
  file: string;
};

export type DeletedSetCard = {
  name: string;
  title: string;
  size: string;
  number: number;
};

export type DifferingLines = {
  mine: Array<string>;
  theirs: Array<string>;
};

export type DiscardList = {
  do: "discard_list";
};

export type Download = {
  kind: "download";
  name: string;
  data: Uint8Array;
};

export type DownloadPdf = {
  do: "download_pdf";
  name: string;
};

export type DownloadSet = {
  do: "download_set";
};

export type DrawPage = {
  do: "draw_page";
  file: number;
  page: number;
};

export type Entry = {
  kind: string;
  amount: string;
  label: string;
};

export type EntryKind = {
  kind: string;
  name: string;
  usual_amount: number | null;
  amount_limits: [number, number];
  is_per_hidden_letter: boolean;
  longest_label: number | null;
};

export type EraseSet = {
  do: "erase_set";
  number: number;
};

export type Field = {
  key: string;
  label: string;
  value: string;
  choices: Array<string>;
  limits: [number, number] | null;
  max_length: number | null;
};

export type FileView = {
  name: string;
  title: string;
  revision: string | null;
  is_settled: boolean;
  is_saved: boolean;
  io_problems: Array<string>;
  conflict: ConflictView | null;
  can_put_back: boolean;
  board_grows: boolean;
  is_broken: boolean;
  is_playable: boolean;
  hides_answers: boolean;
  can_undo: boolean;
  can_redo: boolean;
  can_restore: boolean;
  copy: CopyView | null;
};

export type Find = {
  do: "find";
  words: string;
};

export type FindError = {
  do: "find_error";
};

export type FitBoard = {
  do: "fit_board";
  answer?: "change_anyway" | "alternative" | null;
};

export type FixView = {
  code: string;
  value: string;
  label: string;
};

export type FocusRow = {
  kind: "focus_row";
  index: number;
};

export type Form = {
  fields: Record<string, Field>;
  schedule: Array<Entry>;
  wheels: Array<Array<Entry>>;
  round_kinds: Array<EntryKind>;
  wedge_kinds: Array<EntryKind>;
  built_in_boards: Record<string, Array<number>>;
  board_rows: Array<number>;
  board_file: string | null;
  rules_file: string | null;
  own_templates: Record<string, Array<OwnTemplate>>;
  largest_board: [number, number];
  puzzles_per_sheet: number;
  problems: Array<SettingProblem>;
};

export type Hello = {
  do: "hello";
  languages: Array<string>;
  file?: string | null;
  screen?: "home" | "list" | "write" | "settings" | "print" | "source" | "opening" | null;
  first_row?: number;
  selected_row?: string | null;
};

export type HideAnswers = {
  do: "hide_answers";
  hidden: boolean;
};

export type HomeView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "home";
  puzzle_language: string;
  puzzle_languages: Array<string>;
  ready_sets: Array<SetCard>;
  my_sets: Array<OwnSetCard>;
  deleted_sets: Array<DeletedSetCard>;
};

export type InsertRow = {
  do: "insert_row";
  answer?: "change_anyway" | "alternative" | null;
  row: string;
};

export type JobView = {
  id: string;
  share: number | null;
};

export type LinkFile = {
  do: "link_file";
  file: string;
  key: string;
};

export type ListErrors = {
  text: string;
  is_solved: boolean;
  split_words: boolean | null;
  fit_board: boolean | null;
  keep_errors: boolean | null;
};

export type ListMenu = {
  value: string;
  options: Array<[string, string]>;
};

export type ListRow = {
  index: number;
  cells: Array<string>;
  is_ticked: boolean;
  is_refused: boolean;
  heading: string;
  gap: string;
  status: "kept" | "warning" | "skipped" | "error";
  remark: string;
};

export type ListView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "list";
  listing: Listing;
};

export type Listing = {
  adds: boolean;
  title: string;
  size: string;
  is_empty: boolean;
  language: string;
  languages: Array<string>;
  is_language_in_doubt: boolean;
  category: string;
  usual_category: string;
  offers: Array<OfferView>;
  columns: Array<ColumnView>;
  rows: Array<ListRow>;
  header: boolean | null;
  worksheet: ListMenu | null;
  separator: ListMenu | null;
  layout: ListMenu | null;
  encoding: ListMenu | null;
  errors: ListErrors | null;
  notices: Array<string>;
  notes: Array<string>;
  labels: Record<string, string>;
};

export type MakePdfs = {
  do: "make_pdfs";
};

export type MatchPictures = {
  do: "match_pictures";
  names: Array<string>;
};

export type Message = Hello
  | Navigate
  | SetUiLanguage
  | ResolveConflict
  | PutBack
  | RestoreLastGood
  | HideAnswers
  | Play
  | Undo
  | Redo
  | OpenFile
  | SetPuzzleLanguage
  | StartSet
  | UploadSet
  | CopySet
  | CombineSets
  | RenameSet
  | DeleteSet
  | RestoreSet
  | EraseSet
  | SelectRow
  | ScrollRows
  | Find
  | FindError
  | WriteRow
  | PasteHints
  | InsertRow
  | RemoveRow
  | MoveRow
  | ApplyFix
  | SplitLongWords
  | FitBoard
  | Arrange
  | MatchPictures
  | AddPicture
  | RemovePicture
  | SendThumbnail
  | DownloadSet
  | PackSet
  | LinkFile
  | CopySaved
  | ReplaceSource
  | PreviewPrint
  | DrawPage
  | MakePdfs
  | DownloadPdf
  | SetField
  | SetSchedule
  | SetWheels
  | ReadList
  | RereadList
  | ShowMoreOfList
  | AcceptList
  | DiscardList;

export type MoveRow = {
  do: "move_row";
  answer?: "change_anyway" | "alternative" | null;
  row: string;
  to?: number | null;
  by?: number;
};

export type Navigate = {
  do: "navigate";
  screen: "home" | "list" | "write" | "settings" | "print" | "source" | "opening";
  file?: string | null;
};

export type NotHandled = {
  not_handled: "invalid" | "not_ready";
};

export type Notice = {
  kind: "notice";
  text: string;
  details: Array<string>;
  action?: "undo" | "redo";
};

export type Obstacle = {
  message: string;
  screen: "write" | "settings";
};

export type OfferView = {
  name: string;
  first: Array<RowFields>;
  is_chosen: boolean;
};

export type OpenFile = {
  do: "open_file";
  file: string;
};

export type OpeningView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "opening";
};

export type OwnSetCard = {
  name: string;
  title: string;
  size: string;
  changed: number | null;
  is_hidden: boolean;
  copy: CopyView | null;
};

export type OwnTemplate = {
  id: string;
  name: string;
  rows: Array<number>;
};

export type PackSet = {
  do: "pack_set";
  file: string;
  purpose: "download" | "game" | "game_for_one" | "save";
};

export type PackedCopy = {
  kind: "copy";
  file: string;
  version: string;
  linked_file: string;
  data: Uint8Array;
};

export type PackedGame = {
  kind: "game";
  name: string;
  data: Uint8Array;
};

export type PagePicture = {
  svg: string | null;
  covered_half: number | null;
};

export type PartView = {
  label: string;
  is_two_sided: boolean;
  depends_on_puzzles: boolean;
};

export type PasteHints = {
  do: "paste_hints";
  row: string;
  lines: Array<string>;
};

export type PictureMatches = {
  rows: Array<string | null>;
};

export type PictureOutcome = {
  problem: string | null;
};

export type Play = {
  do: "play";
};

export type Preview = {
  id: string;
  puzzles: string | null;
  note: string | null;
  is_making: boolean;
  paper_needed: Array<string>;
  files: Array<PreviewFile>;
  has_pdfs: boolean;
  saved_in: string | null;
  stale_files: Array<string>;
};

export type PreviewFile = {
  name: string;
  title: string;
  is_answer_key: boolean;
  page_count: number;
  size: string;
  note: string | null;
  steps: Array<string>;
};

export type PreviewPrint = {
  do: "preview_print";
  parts: Array<string>;
  choices: PrinterChoices;
  puzzles?: PuzzleChoice;
  money?: boolean;
  word_bank?: boolean;
};

export type PrintForm = {
  ways_to_play: Record<string, Array<string>>;
  parts: Record<string, PartView>;
  puzzles: PuzzleFacts | null;
  frame_work: string;
  has_money: boolean;
  defaults: PrinterChoices;
  duplex_modes: Array<string>;
  flips: Array<string>;
  most_players: number;
  most_back_offset: number;
  papers: Array<string>;
  paper: string;
  is_frame_measured: boolean;
};

export type PrintView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "print";
  print_form: PrintForm;
  obstacle: Obstacle | null;
  preview: Preview | null;
};

export type PrinterChoices = {
  duplex: string;
  flip: string;
  back_right: number;
  back_down: number;
  players: number | null;
};

export type ProblemView = {
  is_error: boolean;
  code: string;
  field: string;
  message: string;
  remedy: string;
  fixes: Array<FixView>;
};

export type Protocol = {
  message: Message;
  replies: Replies;
  view: ConnectingView | OpeningView | HomeView | ListView | WriteView | SettingsView | PrintView | SourceView;
  pushed: Notice | Download | PackedGame | PackedCopy | SetDeleted | FocusRow | Thumbnail;
};

export type PutBack = {
  do: "put_back";
  wanted: boolean;
};

export type PuzzleChoice = {
  kind?: "game" | "range" | "all" | "changed";
  game?: number;
  first?: number;
  last?: number;
};

export type PuzzleFacts = {
  first: number;
  last: number;
  games: number;
  next_game: number;
  changed: string | null;
};

export type Question = {
  question: string;
  alternative: string | null;
};

export type ReadList = {
  do: "read_list";
  answer?: "change_anyway" | "alternative" | null;
  content: string | Uint8Array;
  name?: string;
  adds?: boolean;
  after?: string | null;
  pasted?: boolean;
  category?: string;
};

export type Redo = {
  do: "redo";
};

export type RemovePicture = {
  do: "remove_picture";
  row: string;
};

export type RemoveRow = {
  do: "remove_row";
  answer?: "change_anyway" | "alternative" | null;
  row: string;
};

export type RenameSet = {
  do: "rename_set";
  file: string;
  title: string;
};

export type ReplaceSource = {
  do: "replace_source";
  text: string;
  seen: Array<string>;
};

export type Replies = {
  hello: null | NotHandled;
  navigate: null | NotHandled;
  set_ui_language: null | NotHandled;
  resolve_conflict: null | NotHandled;
  put_back: null | NotHandled;
  restore_last_good: null | NotHandled;
  hide_answers: null | NotHandled;
  play: null | NotHandled;
  undo: null | NotHandled;
  redo: null | NotHandled;
  open_file: null | NotHandled;
  set_puzzle_language: null | NotHandled;
  start_set: null | NotHandled;
  upload_set: null | NotHandled;
  copy_set: null | NotHandled;
  combine_sets: null | NotHandled;
  rename_set: null | NotHandled;
  delete_set: null | NotHandled;
  restore_set: null | NotHandled;
  erase_set: null | NotHandled;
  select_row: null | NotHandled;
  scroll_rows: null | NotHandled;
  find: RowIndex | null | NotHandled;
  find_error: RowIndex | null | NotHandled;
  write_row: null | NotHandled;
  paste_hints: null | NotHandled;
  insert_row: RowIndex | Question | NotHandled;
  remove_row: RowIndex | Question | NotHandled;
  move_row: RowIndex | Question | NotHandled;
  apply_fix: null | NotHandled;
  split_long_words: null | NotHandled;
  fit_board: Question | null | NotHandled;
  arrange: Question | null | NotHandled;
  match_pictures: PictureMatches | NotHandled;
  add_picture: PictureOutcome | NotHandled;
  remove_picture: null | NotHandled;
  send_thumbnail: null | NotHandled;
  download_set: null | NotHandled;
  pack_set: null | NotHandled;
  link_file: null | NotHandled;
  copy_saved: null | NotHandled;
  replace_source: null | NotHandled;
  preview_print: null | NotHandled;
  draw_page: PagePicture | NotHandled;
  make_pdfs: null | NotHandled;
  download_pdf: null | NotHandled;
  set_field: Question | null | NotHandled;
  set_schedule: null | NotHandled;
  set_wheels: null | NotHandled;
  read_list: Question | null | NotHandled;
  reread_list: null | NotHandled;
  show_more_of_list: null | NotHandled;
  accept_list: null | NotHandled;
  discard_list: null | NotHandled;
};

export type RereadList = {
  do: "reread_list";
  offer?: number | null;
  column?: number | null;
  role?: "text" | "category" | "hint" | "";
  row?: number | null;
  is_ticked?: boolean;
  encoding?: string | null;
  worksheet?: string | null;
  separator?: string | null;
  layout?: "rows" | "side_by_side" | "category_columns" | "category_rows" | "cells" | null;
  header?: boolean | null;
  language?: string | null;
  category?: string | null;
  split_words?: boolean | null;
  fit_board?: boolean | null;
  keep_errors?: boolean | null;
};

export type ResolveConflict = {
  do: "resolve_conflict";
  keep_mine: boolean;
};

export type RestoreLastGood = {
  do: "restore_last_good";
};

export type RestoreSet = {
  do: "restore_set";
  number: number;
};

export type RowFields = {
  category: string;
  text: string;
  hint: string;
};

export type RowIndex = {
  index: number;
};

export type RowRange = {
  first: number;
  total: number;
  size: number;
};

export type RowView = {
  id: string;
  is_hidden: boolean;
  category: string;
  text: string;
  hint: string;
  picture: string;
  difficulty: number | null;
  problems: Array<ProblemView>;
};

export type ScrollRows = {
  do: "scroll_rows";
  first_row: number;
};

export type SelectRow = {
  do: "select_row";
  row: string;
};

export type SendThumbnail = {
  do: "send_thumbnail";
  path: string;
};

export type SetCard = {
  name: string;
  title: string;
  size: string;
};

export type SetDeleted = {
  kind: "deleted";
  text: string;
  number: number;
};

export type SetField = {
  do: "set_field";
  answer?: "change_anyway" | "alternative" | null;
  key: string;
  value: string;
};

export type SetPuzzleLanguage = {
  do: "set_puzzle_language";
  language: string;
};

export type SetSchedule = {
  do: "set_schedule";
  rounds: Array<Entry>;
};

export type SetUiLanguage = {
  do: "set_ui_language";
  language: string;
};

export type SetWheels = {
  do: "set_wheels";
  wheels: Array<Array<Entry>>;
};

export type SettingProblem = {
  setting: string;
  fields: Array<string>;
  is_error: boolean;
  text: string;
};

export type SettingsView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "settings";
  form: Form;
  cover_picture: string | null;
  theme_pictures: Record<string, string> | null;
  wheel_pictures: Array<string> | null;
  card_drawing: CardDrawing | null;
};

export type ShowMoreOfList = {
  do: "show_more_of_list";
};

export type Source = {
  text: string;
  errors: Array<SourceError>;
};

export type SourceError = {
  line: number | null;
  text: string;
  english: string;
};

export type SourceView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "source";
  source: Source | null;
};

export type SplitLongWords = {
  do: "split_long_words";
};

export type StartSet = {
  do: "start_set";
  ready?: string | null;
  title?: string;
};

export type Swatch = {
  colour: string;
  on: string;
};

export type ThemeView = {
  roles: Record<string, Swatch>;
  palette: Array<Swatch>;
  lettering: string;
  ornament: string;
  light_ground: boolean;
  large_print: boolean;
};

export type Thumbnail = {
  kind: "thumbnail";
  path: string;
  data: Uint8Array | null;
};

export type Undo = {
  do: "undo";
};

export type UploadSet = {
  do: "upload_set";
  name: string;
  data: Uint8Array;
};

export type WriteRow = {
  do: "write_row";
  row: string;
  index: number;
  fields: RowFields;
  seen: Array<RowFields>;
  is_new?: boolean;
};

export type WriteSummary = {
  size: string;
  errors: string | null;
  has_misfits: boolean;
  has_long_words: boolean;
  wrong_settings: Array<string>;
  short_sheet: string | null;
};

export type WriteView = {
  words: Record<string, string>;
  menu_language: string;
  menu_languages: Array<string>;
  file: FileView | null;
  job: JobView | null;
  screen: "write";
  range: RowRange;
  rows: Array<RowView>;
  edited_rows: Record<string, RowView>;
  sheet_difficulties: Record<string, number>;
  first_number: number;
  puzzles_per_sheet: number;
  printed_count: number;
  skipped_sheets: Array<number>;
  changed_sheets: Array<number>;
  default_category: string;
  summary: WriteSummary;
  board: BoardView | null;
  theme: ThemeView | null;
};
