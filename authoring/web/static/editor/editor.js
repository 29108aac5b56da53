/** Starts the editor's page. */

import { EditorApp } from "./editor-app.js";

document.body.append(new EditorApp());
