// Reports a truncated page. This script comes first and is no module, so it runs however much of the rest is missing.

{
  const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));
  notice.textContent = "Loading…";
  addEventListener("DOMContentLoaded", () => {
    if (document.getElementById("end")) return;
    notice.textContent = "This file is cut short. Copy or download it again.";
  });
}
