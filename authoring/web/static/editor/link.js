/** The page's link to the editor in Python. */

import { Link } from "../common/link.js";

/** @type {Link<import("./protocol.js").Protocol>} */
export const link = new Link();
