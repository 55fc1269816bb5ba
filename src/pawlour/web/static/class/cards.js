/** Printing the pupils' cards. */

import { byId } from "../common/dom.js";

byId("print").addEventListener("click", () => print());
