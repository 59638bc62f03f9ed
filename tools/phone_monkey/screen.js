// What a phone shows and has stored, read from the page alone.
() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const text = (selector, within = document) => within.querySelector(selector)?.textContent ?? "";
  const data = (selector, name, within) => all(selector, within).map((node) => node.dataset[name]);
  const panel = all("dialog[open]").pop();
  const table = document.querySelector(".table[data-step]");
  const pile = (node) => ({
    tops: data(".heap [data-tile]", "tile", node),
    count: text(".heap .count", node),
  });
  const seat = (node) => ({
    place: ["mine", "right", "across", "left"].find((place) => node.classList.contains(place)),
    name: text(".name", node),
    score: text(".score", node),
    clock: text(".clock", node),
    acting: node.classList.contains("acting"),
    away: node.classList.contains("away"),
  });
  return {
    name: document.body?.dataset.screen ?? "loading",
    code: location.pathname.match(/\/t\/(\d+)/)?.[1] ?? history.state?.place?.table ?? null,
    panel: panel?.classList[1] ?? null,
    keys: all("[data-key]", panel)
      .filter((node) => node.offsetWidth && !node.disabled)
      .map((node) => node.dataset.key),
    under: data("#screen [data-key]", "key"),
    pressed: data(".lobby [aria-pressed=true], dialog.house [aria-pressed=true]", "key"),
    alarm: text(".seal.alarm"),
    notice: text("#notice"),
    terms: text(".lobby .terms"),
    places: all(".lobby .place").map((node) => [text("bdi", node), !node.matches(".free")]),
    stored: Object.values(localStorage).join(" "),
    table: table && {
      ...table.dataset,
      rack: data(".piece", "piece"),
      swapping: all(".piece.won").length > 0,
      chosen: all(".piece.chosen").length > 0,
      advised: all(".piece.advised:not(.chosen)").length > 0,
      sets: all(".sets .set").map((node) => [node.dataset.key, data("[data-tile]", "tile", node)]),
      piles: Object.fromEntries(all(".spot.pile").map((node) => [node.dataset.key, pile(node)])),
      stock: text(".stock .count"),
      seats: all(".table .seat").map(seat),
    },
  };
};
