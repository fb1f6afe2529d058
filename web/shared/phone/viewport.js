// Keeps the page within what a phone's keyboard leaves of the screen. Safari does not shrink it.

export function followViewport() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const fit = () => {
    const { height, offsetTop, scale } = viewport;
    const covered = scale === 1 && height < innerHeight - 1;
    document.documentElement.style.setProperty("--height", covered ? `${height}px` : "");
    document.documentElement.style.setProperty("--top", covered ? `${offsetTop}px` : "");
  };
  for (const change of ["resize", "scroll"]) viewport.addEventListener(change, fit);
}
