/** The progress page's dates. */

import { showDates } from "../ui/dates.js";

showDates();
