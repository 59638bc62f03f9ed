// Keeps the page to what an on-screen keyboard leaves visible, which iOS does not do by itself.

export function followKeyboard() {
  const { style } = document.documentElement;
  const follow = () => {
    const { height, offsetTop, scale } = visualViewport;
    // A pinch also shrinks the visual viewport, and must only magnify.
    const covered = scale > 1.01 ? 0 : Math.max(0, innerHeight - height);
    const top = Math.min(offsetTop, covered);
    style.setProperty("--unseen-top", `${top}px`);
    style.setProperty("--unseen-bottom", `${covered - top}px`);
    const field = document.activeElement;
    const typing = field?.tagName === "INPUT" && (covered > 0 || innerHeight < screen.height / 3);
    document.body.classList.toggle("typing", typing);
    if (field?.tagName === "INPUT" && scale <= 1.01) field.scrollIntoView({ block: "nearest" });
  };
  for (const type of ["resize", "scroll"]) visualViewport.addEventListener(type, follow);
}
