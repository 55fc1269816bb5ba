"""The lab in the browser: editing and saving variants, and playtesting them."""
