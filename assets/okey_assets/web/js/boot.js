// Says so if the browser is too old for the page, or if part of the page was lost on its way.
// It runs before all else and in any browser, so it is ES5, and needs no other file.

(function () {
  // biome-ignore format: tools/catalogue.py writes from here
  var LANGUAGES = {
    "en": {
      "direction": "ltr",
      "messages": {}
    },
    "ar": {
      "direction": "rtl",
      "messages": {
        "Part of the game did not arrive. Trying again…": "لم يصل جزء من اللعبة. نحاول من جديد…",
        "This browser is too old for Pond Okey. It needs iOS 15 or Chrome 100, or newer. Update it, or open this link on another phone or a computer.": "هذا المتصفح أقدم من أن يشغّل Pond Okey. يلزم iOS 15 أو Chrome 100 أو أحدث. حدّثه، أو افتح هذا الرابط على هاتف آخر أو حاسوب.",
        "Loading…": "جارٍ التحميل…"
      }
    },
    "hi": {
      "direction": "ltr",
      "messages": {
        "Part of the game did not arrive. Trying again…": "खेल का एक हिस्सा लोड नहीं हुआ। फिर कोशिश जारी है…",
        "This browser is too old for Pond Okey. It needs iOS 15 or Chrome 100, or newer. Update it, or open this link on another phone or a computer.": "यह ब्राउज़र Pond Okey के लिए बहुत पुराना है। कम से कम iOS 15 या Chrome 100 चाहिए। इसे अपडेट करें, या यह लिंक किसी दूसरे फ़ोन या कंप्यूटर पर खोलें।",
        "Loading…": "लोड हो रहा है…"
      }
    },
    "tr": {
      "direction": "ltr",
      "messages": {
        "Part of the game did not arrive. Trying again…": "Oyunun bir kısmı yüklenemedi. Yeniden deneniyor…",
        "This browser is too old for Pond Okey. It needs iOS 15 or Chrome 100, or newer. Update it, or open this link on another phone or a computer.": "Bu tarayıcı Pond Okey için çok eski. En az iOS 15 ya da Chrome 100 gerekiyor. Güncelle ya da bu bağlantıyı başka bir telefonda veya bilgisayarda aç.",
        "Loading…": "Yükleniyor…"
      }
    }
  };
  // to here
  var FIRST_WAIT_MS = 2000;
  var LONGEST_WAIT_MS = 30000;
  var STALLED_MS = 20000;
  var TRIES = "okey-1:load-tries";
  var PLAIN =
    "margin: 15vh auto 0; max-width: 28em; padding: 0 1em; color: #3a2a22;" +
    "font: 20px/1.5 sans-serif; text-align: center";
  var root = document.documentElement;
  var stallTimer = 0;

  function N_(text) {
    return text;
  }

  /** The first came with iOS 15.0, and the second with Chrome 100. */
  function isRecent() {
    var has = window.CSS && CSS.supports;
    return has && has("aspect-ratio", "1") && has("mix-blend-mode", "plus-lighter");
  }

  /** Storage may be blocked, and then even naming it throws. */
  function ifAllowed(use) {
    try {
      return use();
    } catch (_error) {
      return null;
    }
  }

  function language() {
    var picked = ifAllowed(function () {
      return JSON.parse(localStorage.getItem("okey-1:language"));
    });
    var liked = [picked].concat(navigator.languages || navigator.language);
    var codes = liked.map(function (tag) {
      return String(tag).split("-")[0];
    });
    return codes.filter({}.hasOwnProperty, LANGUAGES)[0] || "en";
  }

  function paragraph(text, role) {
    var code = language();
    var node = document.createElement("p");
    node.lang = code;
    node.dir = LANGUAGES[code].direction;
    node.textContent = LANGUAGES[code].messages[text] || text;
    node.style.cssText = PLAIN;
    node.setAttribute("role", role);
    return node;
  }

  /** Not DOMContentLoaded, which waits for every module. */
  function onceParsed(run) {
    if (document.readyState !== "loading") return run();
    document.addEventListener("readystatechange", function parsed() {
      document.removeEventListener("readystatechange", parsed);
      run();
    });
  }

  /** Put one sentence in place of the page. main.js does not start once `data-halted` is set. */
  function halt(why, text) {
    if (root.hasAttribute("data-halted")) return false;
    root.setAttribute("data-halted", why);
    clearTimeout(stallTimer);
    onceParsed(function () {
      [].forEach.call(document.querySelectorAll("link[rel=stylesheet]"), function (link) {
        link.parentNode.removeChild(link);
      });
      [].forEach.call(document.body.children, function (part) {
        part.style.display = "none";
      });
      root.style.background = "#fbefd3";
      document.body.appendChild(paragraph(text, "alert"));
    });
    return true;
  }

  function lost() {
    if (halt("lost", N_("Part of the game did not arrive. Trying again…"))) retryLater();
  }

  function retryLater() {
    var tries = ifAllowed(function () {
      sessionStorage[TRIES] = Number(sessionStorage[TRIES] || 0) + 1;
      return sessionStorage[TRIES] - 1;
    });
    setTimeout(reloadIfReachable, Math.min(FIRST_WAIT_MS * Math.pow(1.5, tries), LONGEST_WAIT_MS));
  }

  /** Reloading with no network would leave the browser's own error page, which tries nothing. */
  function reloadIfReachable() {
    var probe = new XMLHttpRequest();
    probe.open("HEAD", location.href);
    probe.timeout = STALLED_MS;
    probe.onloadend = function () {
      if (probe.status === 200) location.reload();
      else setTimeout(reloadIfReachable, FIRST_WAIT_MS);
    };
    probe.send();
  }

  /** A slow line is given all the time that it needs, for as long as files keep arriving. */
  function watchForStall(arrivedBefore) {
    stallTimer = setTimeout(function () {
      var arrived = performance.getEntriesByType("resource").length;
      if (arrived > arrivedBefore) watchForStall(arrived);
      else lost();
    }, STALLED_MS);
  }

  if (!isRecent()) {
    halt(
      "old",
      N_(
        "This browser is too old for Pond Okey. It needs iOS 15 or Chrome 100, or newer. Update it, or open this link on another phone or a computer."
      )
    );
    return;
  }
  addEventListener(
    "error",
    function (event) {
      if (event.target.tagName === "SCRIPT" || event.target.rel === "stylesheet") lost();
    },
    true
  );
  addEventListener("okey-lost", lost);
  addEventListener("okey-started", function () {
    clearTimeout(stallTimer);
    ifAllowed(function () {
      sessionStorage.removeItem(TRIES);
    });
  });
  watchForStall(0);
  onceParsed(function () {
    var screen = document.getElementById("screen");
    screen.textContent = "";
    var loading = screen.appendChild(paragraph(N_("Loading…"), "status"));
    // On the open water, and not across the far bank.
    loading.style.marginTop = "45vh";
  });
})();
