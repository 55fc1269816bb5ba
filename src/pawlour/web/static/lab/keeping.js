/** Naming the variant, and playing, saving, downloading, printing or opening one. */

import { byId, el, fill } from "../kit/dom.js";
import { _ } from "../kit/i18n.js";
import { tell } from "../kit/notice.js";
import { complain, readVariant, request } from "../ui/api.js";
import { ask } from "../ui/sheet.js";
import { fileAddress, labAddress, playVariant, printAddress } from "../ui/variants.js";
import { showSaved } from "./saved.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The id of the saved variant that is being edited, which Save replaces unasked. */
let editing = "";

/** @param {string} name */
function mayReplace(name) {
  return ask({
    title: _("Replace this variant?"),
    text: _("There is already a variant called {name}.", { name }),
    picture: "common/icon-lab",
    yes: _("Replace"),
    no: _("Keep"),
  });
}

/** @param {Draft} draft */
async function save({ variant }) {
  const name = variant.variant_name.normalize().replace(/\s+/g, " ");
  const namesake = (await showSaved()).find(
    (saved) => saved.game === variant.game && saved.variant_name === name,
  );
  if (namesake && namesake.id !== editing && !(await mayReplace(name))) return;
  const saved = namesake
    ? await request("PUT", `/api/variants/${namesake.id}`, variant)
    : await request("POST", "/api/variants", variant);
  if (!saved) return;
  editing = saved.id;
  await showSaved();
  const text = _("{name} is saved. It is on the home page too.", { name: saved.variant_name });
  tell({ text, picture: "common/icon-yes" });
}

async function upload() {
  const variant = await readVariant();
  if (variant) location.assign(labAddress(variant));
}

/** @param {Draft} draft */
export async function showKeeping(draft) {
  const name = /** @type {HTMLInputElement} */ (byId("name"));
  const follow = () => {
    if (name.value !== draft.name) name.value = draft.name;
    name.placeholder = draft.suggestedName;
    const changes = draft.changes.map((change) => el("li", {}, change));
    fill(byId("changes"), changes);
    byId("unchanged").hidden = changes.length > 0;
    byId("download").setAttribute("href", fileAddress(draft.variant));
    byId("print").setAttribute("href", printAddress(draft.variant));
  };
  draft.addEventListener("change", follow);
  follow();
  name.addEventListener("input", () => draft.rename(name.value));
  byId("play").addEventListener("click", () => playVariant(draft.variant));
  byId("save").addEventListener("click", () => save(draft));
  byId("upload").addEventListener("click", upload);
  for (const id of ["download", "print"]) {
    byId(id).addEventListener("click", (event) => {
      if (!draft.problem) return;
      event.preventDefault();
      complain(draft.problem);
    });
  }
  const opened = labAddress(draft.variant);
  editing = (await showSaved()).find((saved) => labAddress(saved) === opened)?.id ?? editing;
}
