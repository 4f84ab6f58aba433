#include "support/browser.hpp"

#include <catch2/catch_test_macros.hpp>

namespace selftest {
namespace {

// Its sandbox does not start as root, nor in most containers.
const std::string chromium =
    "HOME=$PWD chromium --headless --no-sandbox --disable-gpu --disable-dev-shm-usage "
    "--disable-background-networking --host-resolver-rules='MAP * ~NOTFOUND' "
    "--user-data-dir=$PWD/browser --window-size=1200,900 ";

const std::string watcher = R"(<script>
const mishaps = [];
addEventListener('error', event => mishaps.push(event.message ?? 'a request failed'), true);
addEventListener('securitypolicyviolation', event => mishaps.push(event.blockedURI));
</script>)";

const std::string before = R"(<script>
addEventListener('load', () => {
  const all = selector => [...document.querySelectorAll(selector)];
  const texts = selector => all(selector).filter(n => n.checkVisibility()).map(n => n.textContent);
  const type = (name, value) => {
    const control = document.querySelector(`#filters [name=${name}]`);
    control.value = value;
    control.dispatchEvent(new Event('input', {bubbles: true}));
  };
  let answer = null;
  try { answer = (() => {
)";

const std::string after = R"(
  })(); } catch (error) { mishaps.push(error.stack); }
  mishaps.push(...performance.getEntriesByType('resource').map(entry => entry.name));
  document.documentElement.textContent = JSON.stringify({answer, mishaps})
    .replace(/[<>&\u00a0]/g, c => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'));
});
</script>)";

}  // namespace

Json in_browser(const Workspace& w, const std::string& page, const std::string& script) {
  std::string text = w.read(page);
  text.insert(text.rfind("</body>"), before + script + after);
  text.insert(text.find("<title>"), watcher);
  w.write("probed.html", text);
  const Ran ran = w.sh(chromium + "--dump-dom \"file://$PWD/probed.html\"");
  REQUIRE(ran.status == 0);
  const std::size_t start = ran.out.find("{\"answer\"");
  REQUIRE(start != std::string::npos);
  Json result = Json::parse(ran.out.substr(start, ran.out.rfind('}') + 1 - start));
  REQUIRE(result["mishaps"] == Json::array());
  return result["answer"];
}

std::string printed_text(const Workspace& w, const std::string& page) {
  const Ran ran = w.sh(chromium + "--no-pdf-header-footer --print-to-pdf=page.pdf \"file://$PWD/" +
                       page + "\" >&2 && pdftotext page.pdf - | tr -s '[:space:]' ' '");
  REQUIRE(ran.status == 0);
  return ran.out;
}

}  // namespace selftest
