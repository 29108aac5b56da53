// Generated from Python by `make types`. Do not edit.

export type Failure = {
  kind: "failure";
  ask: number | null;
};

export type FromPage = {
  message?: Record<string, unknown> | null;
  ask?: number | null;
  cancel?: string | null;
  ping?: boolean;
};

export type Limits = {
  file_bytes: number;
  text_length: number;
};

export type Pushed = {
  kind: "pushed";
  message: unknown;
};

export type Reply = {
  kind: "reply";
  ask: number;
  value: unknown;
};

export type Signal = {
  kind: "pong" | "closed";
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

export type ToPage = Welcome | ViewChange | Pushed | Reply | Failure | Signal;

export type ViewChange = {
  kind: "view";
  changed: Record<string, unknown>;
  gone: Array<string>;
};

export type Welcome = {
  kind: "welcome";
  guest: boolean;
  paths: Record<string, string>;
  limits: Limits;
};
