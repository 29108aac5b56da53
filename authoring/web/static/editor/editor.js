import { EditorApp } from "./editor-app.js";

document.body.append(new EditorApp());
