/** Dates, which only the browser can put in its own time zone. */

export function showDates() {
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  for (const time of document.querySelectorAll("time")) {
    time.textContent = dates.format(new Date(time.dateTime));
  }
}
