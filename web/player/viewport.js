// Keeps the page within what a phone's keyboard leaves of the screen. Safari does not shrink it.

export function followViewport() {
  const fit = () => {
    const { height, offsetTop, scale } = visualViewport;
    const covered = scale === 1 && height < innerHeight - 1;
    document.documentElement.style.setProperty("--height", covered ? `${height}px` : "");
    document.documentElement.style.setProperty("--top", covered ? `${offsetTop}px` : "");
  };
  for (const change of ["resize", "scroll"]) visualViewport.addEventListener(change, fit);
}
