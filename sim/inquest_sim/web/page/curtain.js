// What stands in for the glass while the handheld is not running.

const restart = document.getElementById("restart");
restart.addEventListener("click", () => location.reload());

/** `remedy` labels a button that reloads the page. With no words, the curtain opens. */
export function showCurtain(words, remedy = "") {
  document.getElementById("curtain").hidden = !words;
  document.getElementById("curtain-words").textContent = words;
  restart.textContent = remedy;
  restart.hidden = !remedy;
}
