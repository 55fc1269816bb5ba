/** A class's pupils, devices and teachers. */

import { BASE } from "../common/base.js";
import { byId, el, icon } from "../common/dom.js";
import { reload, visit } from "../common/host.js";
import { _ } from "../common/i18n.js";
import { showInvitation, showRecoveryCode } from "../household/codes.js";
import { guarded, onTap } from "../household/deeds.js";
import { editProfile } from "../household/players.js";
import { request } from "../ui/api.js";
import { nameField } from "../ui/cat-fields.js";
import { showDates } from "../ui/dates.js";
import "../ui/deleting.js";
import { ask, openSheet } from "../ui/sheet.js";
import { ListEditor } from "./list-editor.js";
import { CLASS } from "./teacher-page.js";

/** @typedef {import("../ui/api.js").Player & {left: boolean}} Pupil */

/** @type {Pupil[]} */
const pupils = JSON.parse(byId("pupils").dataset.pupils ?? "[]");
const present = pupils.filter(({ left }) => !left);

/** @param {{name: string, id: string | null}[]} list */
async function saveList(list) {
  if (await request("PUT", `${CLASS}/pupils`, { pupils: list })) reload();
}

/**
 * The class is read afresh, since a colleague may have changed it.
 * @param {{name: string, id: string | null}} pupil
 */
async function enrol(pupil) {
  /** @type {Pupil[] | undefined} */
  const now = (await request("GET", CLASS))?.pupils;
  const others = now?.filter(({ id, left }) => !left && id !== pupil.id);
  if (others) await saveList([...others.map(({ name, id }) => ({ name, id })), pupil]);
}

async function addPupil() {
  const field = nameField("", () => {});
  const done = el("button", { class: "button go", "data-key": "yes" }, icon("yes"), _("Done"));
  /** @param {Event} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    done.disabled = true;
    await enrol({ name: field.querySelector("input")?.value ?? "", id: null });
    done.disabled = false;
  };
  const form = el(
    "form",
    { class: "player-form", onsubmit },
    field,
    el("div", { class: "sheet-foot" }, done),
  );
  openSheet(_("Add a pupil"), "common/icon-add", form);
  field.querySelector("input")?.focus();
}

async function openNewList() {
  const place = el("div");
  openSheet(_("Next term's list"), "common/icon-upload", place).dialog.classList.add("wide");
  let saving = false;
  new ListEditor(place, {
    reader: `${CLASS}/roster`,
    known: pupils,
    action: _("Use this list"),
    async save(list) {
      if (saving) return;
      saving = true;
      await saveList(list);
      saving = false;
    },
  });
}

async function replaceSecret() {
  const question = {
    title: _("Replace the class's secret?"),
    text: _(
      "Every tablet must join again. Printed cards, picture passwords and the recovery code stop working. No progress is lost.",
    ),
    picture: "common/icon-lock",
    yes: _("Replace"),
    no: _("Keep"),
  };
  if ((await ask(question)) && (await request("DELETE", `${CLASS}/secret`))) reload();
}

async function deleteClass() {
  const question = {
    title: _("Delete this class?"),
    text: _("Every pupil's name, answers and results are deleted for good, for all its teachers."),
    picture: "common/icon-delete",
    yes: _("Delete"),
    no: _("Keep"),
  };
  if ((await ask(question)) && (await request("DELETE", CLASS)))
    visit(`${BASE}/teach`, { replace: true });
}

function newRecoveryCode() {
  const how = _("To use it, tap For teachers. Anyone who has it can teach this class.");
  return showRecoveryCode(`${CLASS}/recovery-code`, "replaces" in byId("new-code").dataset, how);
}

/**
 * @param {string} id
 * @param {(input: HTMLInputElement) => object} change
 */
function onChange(id, change) {
  const input = /** @type {HTMLInputElement} */ (byId(id));
  input.addEventListener("change", async () => {
    await request("PATCH", CLASS, change(input));
    reload();
  });
}

/**
 * @param {string} attribute  It holds a pupil's id.
 * @param {(pupil: Pupil) => Promise<unknown>} deed
 */
function forEachPupil(attribute, deed) {
  for (const pupil of pupils) {
    const control = document.querySelector(`[${attribute}="${pupil.id}"]`);
    control?.addEventListener(
      "click",
      guarded(() => deed(pupil)),
    );
  }
}

onTap("add-pupil", guarded(addPupil));
onTap("new-list", guarded(openNewList));
onTap("new-secret", guarded(replaceSecret));
onTap(
  "invite",
  guarded(() => showInvitation(`${CLASS}/teachers`)),
);
onTap("new-code", guarded(newRecoveryCode));
onTap("delete-class", guarded(deleteClass));
onChange("passwords", ({ checked }) => ({ picture_passwords: checked }));
onChange("class-name", ({ value }) => ({ name: value }));
forEachPupil("data-return", ({ name, id }) => enrol({ name, id }));
forEachPupil(
  "data-edit",
  async (pupil) => (await editProfile(pupil, present, `${CLASS}/pupils`)) && reload(),
);
showDates();
