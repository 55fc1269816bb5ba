/** gettext for the browser. The page loads its language's catalogue before any module runs. */

/** @typedef {Record<string, string | number>} Values */
/** @typedef {{plural: (count: number) => number, messages: Record<string, string[]>}} Catalogue */

/** @type {Catalogue} */
const catalogue = Reflect.get(globalThis, "pawlourCatalogue") ?? { plural: () => 0, messages: {} };

/**
 * @param {string} text
 * @param {Values} values
 */
function format(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} message  With `{named}` placeholders.
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return format(catalogue.messages[message]?.[0] ?? message, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count  Also fills `{count}`.
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const translated = catalogue.messages[one]?.[catalogue.plural(count)];
  return format(translated ?? (count === 1 ? one : many), { count, ...values });
}

/**
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function pgettext(context, message, values = {}) {
  return format(catalogue.messages[`${context}\u0004${message}`]?.[0] ?? message, values);
}
