// A point at which a finger would touch this control, scrolled to if need be. Null if there is none.
async ([selector, patienceMs, firstDown]) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const spot = () => {
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const node = [...top.querySelectorAll(selector)].find((each) => each.offsetWidth);
    if (!node || document.querySelector(".settling")) return null;
    node.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { x, y, width, height } = node.getBoundingClientRect();
    const shares = [0.5, 0.25, 0.75];
    return [firstDown, ...shares]
      .flatMap((down) => shares.map((across) => [x + across * width, y + down * height]))
      .find((point) => node.contains(document.elementFromPoint(...point)));
  };
  const until = performance.now() + patienceMs;
  let point = spot();
  while (!point && (performance.now() < until || document.querySelector(".settling"))) {
    await pause(40);
    point = spot();
  }
  return point ?? null;
};
