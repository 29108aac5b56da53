// Generated from Python by `make types`. Do not edit.

export type AcceptAnswer = {
  do: "accept_answer";
  revision: number;
};

export type AddBot = {
  do: "add_bot";
};

export type AddRound = {
  do: "add_round";
};

export type AddTeam = {
  do: "add_team";
};

export type AdjustScore = {
  do: "adjust_score";
  seat: number;
  amount: number;
  of_round: boolean;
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
  draft_key: string;
  send: Solve | Guess | CheckAnswer | null;
  typing: Typing | null;
};

export type Appearance = {
  title: string;
  credit: string;
  language: string;
  theme: ThemeView;
  words: PageWords;
};

export type BoardView = {
  appearance: Appearance;
  scenery: Scenery;
  picture: Uint8Array | null;
  puzzle_picture: Uint8Array | null;
  prize: PrizeMoment | null;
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
  send: Hello | Mute | AddTeam | AddBot | RenameTeam | SetBotLevel | RemoveSeat | SetOwnNames | OpenSet | ChooseGroup | RemoveGroup | StartOver | SetRules | SetWhichPuzzles | SetShuffle | IncludePuzzle | ClearPuzzles | SetPrizes | SetSheet | SetClock | SetPuzzle | SetRoundKind | AddRound | RemoveRound | ListAnswers | SetDifficulty | ShowEarlierGame | SaveResults | SaveHardPuzzles | PlayHardPuzzles | Correcting | StartGame | ResumeGame | LeaveGame | NextGame | Move | Solve | Guess | Intend | Typing | PickLetter | Undo | Pause | ShowHint | NextRound | Hurry | RealSpin | AdjustScore | OpenLetter | FinishGame | AcceptAnswer | Peek | UsePhones | AllowJoining | RemovePhone | ShowHostCode | OpenBooklet | LookUp | CheckAnswer | NextPuzzle | CloseBooklet | JoinTeam | JoinByName | LeaveTeam | null;
  style: "" | "main" | "quiet" | "right" | "wrong" | "spent" | "picked" | "remove" | "choice" | "kind" | "buzzer" | "one_screen" | "two_windows" | "phones" | "booklet";
  opens?: WindowLink;
  keys?: Array<string>;
  key_name?: string;
  code?: string;
  icon?: string;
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
  send: SetClock | SetShuffle | ListAnswers;
};

export type ChoicePanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "real_wheel" | "give_up" | "finish" | "award";
  help: string;
  buttons: Array<Button>;
};

export type ChooseGroup = {
  do: "choose_group";
  value: string;
};

export type ClearPuzzles = {
  do: "clear_puzzles";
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
  teams: Array<Button>;
};

export type Correcting = {
  do: "correcting";
  on: boolean;
};

export type Correction = {
  name: string;
  bank: string;
  round_money: string;
  give_turn: Button | null;
};

export type CorrectionsPanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "corrections";
  amount_label: string;
  bad_amount: string;
  round_label: string;
  bank_label: string;
  usual_amount: number;
  largest_amount: number;
  rows: Array<Correction>;
};

export type Cue = {
  sound: Sound | null;
  number: number;
  times: Array<[number, number]>;
};

export type Details = {
  heading: string;
  fields: Array<Menu | NumberField | Checkbox>;
  rounds: Array<PlannedRound>;
  add_round: Button;
};

export type Download = {
  file_name: string;
  content: Uint8Array;
};

export type EarlierGames = {
  heading: string;
  games: Array<Button>;
  results: ResultsPanel | null;
};

export type FinaleScene = {
  kind: "finale";
  revision: number;
  result: string;
  note: string;
  podium: Array<Place>;
  others: Array<Place>;
};

export type FinishGame = {
  do: "finish_game";
};

export type GameScene = {
  kind: "game";
  revision: number;
  teams: Array<Team>;
  style: "turns" | "race" | "together";
  round: RoundHeading;
  puzzle: PuzzleView;
  caption: Caption;
  clock: Clock | null;
};

export type Guess = {
  do: "guess";
  answer: string;
  revision: number;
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
  puzzle_picture: Uint8Array | null;
  controls: Controls;
  toolbar: Toolbar;
  notes: HostNotes | null;
  results: ResultsPanel | null;
  save_warning: string;
};

export type HostNotes = {
  puzzle: string;
  peek: Button;
  answer: string;
  lines: Array<string>;
  disputed: [string, Button] | null;
};

export type HostSetupView = {
  kind: "host_setup";
  appearance: Appearance;
  ways_heading: string;
  ways_to_play: Array<Button>;
  earlier: EarlierGames;
  phones: PhonesPanel;
  form: SetupForm;
  controls: Controls;
};

export type Hurry = {
  do: "hurry";
};

export type IncludePuzzle = {
  do: "include_puzzle";
  number: number;
  value: boolean;
};

export type Intend = {
  do: "intend";
  verb: "buy" | "solve" | null;
};

export type JoinByName = {
  do: "join_by_name";
  name: string;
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
  join_label: string;
  names: Array<string>;
};

export type Joined = {
  token: string;
};

export type KindQuestion = {
  heading: string;
  kinds: Array<Button>;
};

export type LeaveGame = {
  do: "leave_game";
};

export type LeaveTeam = {
  do: "leave_team";
};

export type ListAnswers = {
  do: "list_answers";
  value: boolean;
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
  | SetOwnNames
  | OpenSet
  | ChooseGroup
  | RemoveGroup
  | StartOver
  | SetRules
  | SetWhichPuzzles
  | SetShuffle
  | IncludePuzzle
  | ClearPuzzles
  | SetPrizes
  | SetSheet
  | SetClock
  | SetPuzzle
  | SetRoundKind
  | AddRound
  | RemoveRound
  | ListAnswers
  | SetDifficulty
  | ShowEarlierGame
  | SaveResults
  | SaveHardPuzzles
  | PlayHardPuzzles
  | Correcting
  | StartGame
  | ResumeGame
  | LeaveGame
  | NextGame
  | Move
  | Solve
  | Guess
  | Intend
  | Typing
  | PickLetter
  | Undo
  | Pause
  | ShowHint
  | NextRound
  | Hurry
  | RealSpin
  | AdjustScore
  | OpenLetter
  | FinishGame
  | AcceptAnswer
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
  | JoinByName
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

export type OpenLetter = {
  do: "open_letter";
  revision: number;
};

export type OpenSet = {
  do: "open_set";
  set?: string;
  pack?: string;
  language?: string;
  alone?: boolean;
};

export type PageWords = {
  close: string;
  sound: string;
  click_for_sound: string;
  full_screen: string;
  connection_lost: string;
  not_kept: string;
  window_blocked: string;
  my_sets: string;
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

export type PickablePuzzle = {
  number: number;
  text: string;
  played: string;
  send: IncludePuzzle;
};

export type Place = {
  seat: number;
  place: number;
  name: string;
  score: string;
  prizes: Array<string>;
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

export type PlayHardPuzzles = {
  do: "play_hard_puzzles";
};

export type PlayerView = {
  kind: "player";
  appearance: Appearance;
  own: Team;
  scene: TitleScene | GameScene | FinaleScene;
  puzzle_picture: Uint8Array | null;
  caption: Caption;
  controls: Controls;
};

export type PlayersQuestion = {
  heading: string;
  groups: Array<Button>;
  new_group: TextField;
  ways: Array<Button>;
  note: string;
  seats: Array<PlannedSeat>;
  add_seat: Array<Button>;
};

export type PrizeMoment = {
  heading: string;
  prize: string;
  seat: number;
};

export type Protocol = {
  message: Message;
  replies: Replies;
  view: NoSetView | BoardView | ScreenView | HostSetupView | HostGameView | BookletView | JoinView | PlayerView;
  pushed: null;
};

export type PuzzleOutcome = {
  answer: string;
  outcome: string;
  hard: string;
};

export type PuzzleView = {
  rows: Array<Array<string | null>>;
  turning: Record<number, [number, number]>;
  category: string;
  hint: string;
  won: boolean;
};

export type PuzzlesQuestion = {
  heading: string;
  ways: Array<Button>;
  summary: string;
  buttons: Array<Button>;
  switches: Array<Checkbox>;
  pickable: Array<PickablePuzzle>;
};

export type QrCode = {
  address: string;
  label: string;
  image: string;
  secret: boolean;
  typed: [string, string, string] | null;
};

export type RealSpin = {
  do: "real_spin";
  stop: number;
  revision: number;
};

export type RemoveGroup = {
  do: "remove_group";
  name: string;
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
  set_own_names: null | Notice;
  open_set: null | Notice;
  choose_group: null | Notice;
  remove_group: null | Notice;
  start_over: null | Notice;
  set_rules: null | Notice;
  set_which_puzzles: null | Notice;
  set_shuffle: null | Notice;
  include_puzzle: null | Notice;
  clear_puzzles: null | Notice;
  set_prizes: null | Notice;
  set_sheet: null | Notice;
  set_clock: null | Notice;
  set_puzzle: null | Notice;
  set_round_kind: null | Notice;
  add_round: null | Notice;
  remove_round: null | Notice;
  list_answers: null | Notice;
  set_difficulty: null | Notice;
  show_earlier_game: null | Notice;
  save_results: Download | null | Notice;
  save_hard_puzzles: null | Notice;
  play_hard_puzzles: null | Notice;
  correcting: null | Notice;
  start_game: null | Notice;
  resume_game: null | Notice;
  leave_game: null | Notice;
  next_game: null | Notice;
  move: null | Notice;
  solve: null | Notice;
  guess: null | Notice;
  intend: null | Notice;
  typing: null | Notice;
  pick_letter: null | Notice;
  undo: null | Notice;
  pause: null | Notice;
  show_hint: null | Notice;
  next_round: null | Notice;
  hurry: null | Notice;
  real_spin: null | Notice;
  adjust_score: null | Notice;
  open_letter: null | Notice;
  finish_game: null | Notice;
  accept_answer: null | Notice;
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
  join_by_name: Joined | null | Notice;
  leave_team: null | Notice;
};

export type ResultsPanel = {
  title: string;
  key: string;
  usable: boolean;
  kind: "results";
  note: string;
  buttons: Array<Button>;
  puzzles_heading: string;
  puzzles: Array<PuzzleOutcome>;
  standings_heading: string;
  standings: Array<Place>;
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

export type SaveHardPuzzles = {
  do: "save_hard_puzzles";
};

export type SaveResults = {
  do: "save_results";
};

export type Scenery = {
  backdrop: string;
  garland: string;
};

export type ScreenView = {
  appearance: Appearance;
  scenery: Scenery;
  picture: Uint8Array | null;
  puzzle_picture: Uint8Array | null;
  prize: PrizeMoment | null;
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

export type SetDifficulty = {
  do: "set_difficulty";
  value: string;
};

export type SetOwnNames = {
  do: "set_own_names";
  value: boolean;
};

export type SetPrizes = {
  do: "set_prizes";
  value: string;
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

export type SetShuffle = {
  do: "set_shuffle";
  value: boolean;
};

export type SetWhichPuzzles = {
  do: "set_which_puzzles";
  value: "unplayed" | "all" | "some";
};

export type SetupForm = {
  kind: KindQuestion;
  players: PlayersQuestion;
  puzzles: PuzzlesQuestion;
  prizes: TextField | null;
  details: Details | null;
};

export type ShowEarlierGame = {
  do: "show_earlier_game";
  file: string;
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

export type Sound = "round" | "money" | "free-spin" | "lose-turn" | "bankrupt" | "prize" | "letters" | "found" | "miss" | "reveal" | "buzz" | "wrong" | "pass" | "sweep" | "solved" | "unsolved" | "finale";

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

export type StartOver = {
  do: "start_over";
};

export type Swatch = {
  colour: string;
  on: string;
};

export type Team = {
  seat: number;
  name: string;
  score: string;
  bank: string;
  prizes: Array<string>;
  place: number;
  tokens: number;
  phones: number;
  state: "waiting" | "on" | "out" | "right";
};

export type TeamChoice = {
  seat: number;
  name: string;
};

export type TextField = {
  kind: "text" | "lines";
  label: string;
  placeholder: string;
  problem: string;
  send: RenameTeam | ChooseGroup | SetPrizes;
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
  note: string;
};

export type Toolbar = {
  buttons: Array<Button>;
  panels: Array<ChoicePanel | CorrectionsPanel | PhonesPanel | ResultsPanel>;
  more: string;
  more_buttons: Array<Button>;
  more_panels: Array<ChoicePanel | CorrectionsPanel | PhonesPanel | ResultsPanel>;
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
  query?: Record<string, string>;
};
