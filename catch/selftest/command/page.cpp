// report.html in a real browser, and summary.md.
#include "support/browser.hpp"
#include "support/expect.hpp"
#include "support/journals.hpp"

namespace selftest {
namespace {

TEST_CASE("The page shows one fault as one entry, plots it, and finds its cases") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=scale,crash $mathcts run --target fftw $planted" + quick) == 1);
  const std::size_t wrong = w.cases("fail").size();
  REQUIRE(wrong > 50);
  Json seen = in_browser(w, "out/report.html", R"(
    const seen = {verdict: texts('h1')[0], cells: texts('.matrix td b'),
                  causes: texts('.cause summary'), smallest: texts('.cause code'),
                  replays: texts('.cause .replay'), legend: texts('#bySize .legend span'),
                  limits: all('#bySize .limit').length, rings: all('#bySize .ring').length,
                  environment: texts('#environment')[0], closed: texts('.detail').length};
    all('.matrix td.fail a')[0].click();
    seen.detail = texts('.detail');
    all('.detail:target .chip')[0].click();
    seen.chip = texts('#count')[0];
    all('[data-show]')[1].click();
    seen.ofCause = texts('#count')[0];
    all('#filters button')[0].click();
    type('search', 'F32/13/ inverse');
    seen.searched = texts('#cases tbody code');
    type('verdict', 'crash');
    seen.filtered = texts('#cases tbody code');
    seen.causesLeft = texts('.cause summary');
    all('#cases tbody tr')[0].click();
    seen.opened = texts('#cases .more pre');
    return seen;)");
  CHECK_THAT(seen["verdict"], Catch::Matchers::StartsWith("FAIL: "));
  CHECK(seen["cells"] == Json{"pass", fmt::format("{} failed", wrong + 4)});
  REQUIRE(seen["causes"].size() == 2);
  CHECK_THAT(seen["causes"][0], ContainsSubstring("crash in fft c2c (f32) 4 cases on planted"));
  CHECK_THAT(seen["causes"][1], ContainsSubstring(fmt::format("{} cases on planted", wrong)));
  CHECK_THAT(seen["smallest"][1], Catch::Matchers::StartsWith("fft/c2c/f32/1/"));
  CHECK(w.status("PLANTED=scale " + seen["replays"][1].get<std::string>()) == 1);
  CHECK(seen["legend"].size() == 2);
  CHECK(seen["limits"] == 2);
  CHECK(seen["rings"] > 5);
  CHECK_THAT(seen["environment"], ContainsSubstring("libplanted_fftw.so"));

  CHECK(seen["closed"] == 0);
  CHECK_THAT(seen["detail"].at(0),
             ContainsSubstring("fft on planted") && ContainsSubstring("4 crash"));
  const std::size_t all = w.cases().size();
  CHECK(seen["chip"] == fmt::format("{} of {} cases", all / 2, all));
  CHECK(seen["ofCause"] == fmt::format("{} of {} cases, of one cause", wrong, all));
  CHECK(seen["searched"].size() == 4);
  CHECK(seen["filtered"].size() == 2);
  CHECK(seen["causesLeft"] == Json::array({seen["causes"][0]}));
  CHECK_THAT(seen["opened"].at(0), ContainsSubstring("killed by"));
  CHECK(w.status("PLANTED=crash " + seen["opened"].at(1).get<std::string>()) == 1);

  const std::string brief = w.read("out/summary.md");
  CHECK_THAT(brief, Catch::Matchers::StartsWith("## mathcts FAIL: ") &&
                        ContainsSubstring(fmt::format("| {} | 4 | 0 |", wrong)) &&
                        ContainsSubstring("$ " + seen["replays"][1].get<std::string>()));
  CHECK(brief.size() < 3000);
}

TEST_CASE("The page opens with the library and the verdict, and says what was not tested") {
  const Workspace w;
  REQUIRE(w.status("PLANTED=crash $mathcts run $planted" + quick) == 1);
  Json seen = in_browser(w, "out/report.html", R"(
    const top = selector => all(selector)[0].getBoundingClientRect().top;
    const seen = {subjects: texts('.subjects')[0], cells: texts('.grids td'), edges: texts('.edges td'),
                  inOrder: ['h1', '.subjects', '.grids', '#plots', '#findings'].map(top),
                  screen: innerHeight, repro: texts('.cause .repro')};
    all('.grids td')[0].click();
    seen.clicked = texts('#count')[0];
    return seen;)");
  const Json about = w.journal()[0]["targets"][0]["description"];
  CHECK_THAT(seen["subjects"], ContainsSubstring("planted 1.2.3: 4 failed") &&
                                   ContainsSubstring(about["device"]["name"].get<std::string>()));
  CHECK(std::is_sorted(seen["inOrder"].begin(), seen["inOrder"].end()));
  CHECK(seen["inOrder"][2] < seen["screen"]);
  CHECK(seen["cells"] == Json{"4 crash"});
  CHECK(seen["clicked"] == fmt::format("{0} of {0} cases", w.cases().size()));
  REQUIRE(seen["edges"].size() == 4);
  CHECK(seen["edges"][1] == "Only c2c ran, and only in f32.");
  CHECK_THAT(seen["edges"][2], Catch::Matchers::StartsWith("No dimension was above "));
  CHECK(seen["edges"][3] == "Not tested");

  const std::string repro = seen["repro"].at(0);
  CHECK_THAT(repro, ContainsSubstring(" repro --out repro-1 --target planted ") &&
                        ContainsSubstring(" --load planted=") &&
                        ContainsSubstring(" fft/c2c/f32/13/"));
  CHECK_THAT(w.read("out/summary.md"), ContainsSubstring("$ " + repro + "\n"));
}

TEST_CASE("The page plots each function against its limit, and prints in full") {
  const Workspace w;
  copy_sample(w);
  REQUIRE(w.status("$mathcts report out") == 1);
  Json seen = in_browser(w, "out/report.html", R"(
    const choose = (within, name) => {
      const select = all(`${within} select`)[0];
      select.value = [...select.options].find(option => option.text === name).value;
      select.dispatchEvent(new Event('change'));
      return all(`${within} figure:not(.shelved) title`).map(title => title.textContent);
    };
    const seen = {worst: choose('#byFunction', 'math f32, in ULP'),
                  range: choose('#byInput', 'math exp f32')};
    const top = selector => all(`#byFunction figure:not(.shelved) ${selector}`)[0].getBBox().y;
    seen.underLimit = top('.point') > top('.tick');
    return seen;)");
  CHECK(seen["worst"] == Json{"libm\nmath/exp/f32/edges\n0.5009 against 4: pass"});
  CHECK(seen["range"].size() == 2);
  CHECK(seen["underLimit"] == true);

  const std::string paper = printed_text(w, "out/report.html");
  for (const char* part : {"FAIL: 10 cases judged", "Length 13 is unlucky",
                           "Smallest case: fft/c2c/f64/13/forward/outofplace", "has no f16",
                           "math f32, in ULP", "math f64, in ULP", "complex f32, in u",
                           "Debian GNU/Linux 12", "Accepted or rejected by"}) {
    CHECK_THAT(paper, ContainsSubstring(part));
  }
  CHECK_THAT(paper, !ContainsSubstring("Any verdict"));
}

TEST_CASE("No text of a vendor or a user becomes markup, even in an unknown area") {
  const Workspace w;
  const std::string rude = R"(</script><!--<img src=x onerror=alert(1) id="a">'&amp; {} | `*)";
  copy_sample(w, "plain");
  copy_edited(w, "plain", "out", [&rude](Json& line) {
    if (line.contains("format")) {
      line["host"]["name"] = line["settings"]["tags"] = rude;
      line["warnings"] = Json::array({rude});
      line["absent"] = Json::array({{{"runtime", rude}, {"why", rude}}});
      for (Json& target : line["targets"]) {
        target["runtime"] = target["description"]["device"]["name"] = rude;
        for (Json& rule : target["rules"]) rule["source"] = rude;
      }
    } else if (line.contains("message")) {
      line["message"] = rude;
      line["id"] = rude + line["id"].get<std::string>();
    }
  });
  REQUIRE(w.status("$mathcts report out") == 1);
  Json seen = in_browser(w, "out/report.html", R"(
    type('verdict', 'crash');
    all('#cases tbody tr')[0].click();
    return {images: all('img').length, cause: texts('.cause pre')[0], id: texts('#cases code')[0],
            opened: texts('#cases .more pre'), legend: texts('#bySize .legend span')[0]};)");
  CHECK(seen["images"] == 0);
  CHECK(seen["cause"] == rude);
  CHECK(seen["id"] == rude + "fft/c2c/f32/13/forward/outofplace");
  CHECK(seen["opened"][0] == rude);
  CHECK(w.sh("set -- " + seen["opened"][1].get<std::string>() + "; printf %s \"${@: -1}\"").out ==
        seen["id"].get<std::string>());
  CHECK_THAT(seen["legend"], ContainsSubstring(rude));
  CHECK_THAT(w.read("out/summary.md"),
             ContainsSubstring(
                 R"(- \</script\>\<\!--\<img src=x onerror=alert(1) id="a"\>'\&amp; {} \| \`\*)"));

  REQUIRE(w.status("$mathcts compare plain out --out changes") == 1);
  seen = in_browser(w, "changes/report.html", "return [all('img').length, texts('.even td')];");
  CHECK(seen[0] == 0);
  CHECK(std::count(seen[1].begin(), seen[1].end(), Json(rude)) > 0);
}

TEST_CASE("200,000 cases take a fifth of a GiB, and their page is small, whole and quick") {
  const Workspace w;
  write_large_run(w, "out", 200'000, 10);
#ifdef __SANITIZE_ADDRESS__
  const std::string limit;
#else
  const std::string limit = "ulimit -d 209715; ";
#endif
  REQUIRE(w.status(limit + "$mathcts report out --junit summary") == 1);
  CHECK(std::filesystem::file_size(w.path("out/report.html")) < 10'000'000);
  CHECK(w.status(limit + "$mathcts compare out out") == 0);

  // The best of a few tries, since other tests share the processor.
  double milliseconds = 1e9;
  for (int tries = 0; tries < 4 && milliseconds >= 2000; ++tries) {
    Json seen = in_browser(w, "out/report.html", R"(
      const seen = {count: texts('#count')[0], causes: texts('.cause').length};
      seen.milliseconds = performance.now();
      type('search', 'f32/50001/');
      seen.last = texts('#cases tbody code');
      return seen;)");
    CHECK(seen["count"] == "200000 of 200000 cases");
    CHECK(seen["causes"] == 1);
    CHECK(seen["last"] == Json{"fft/c2c/f32/50001/forward/outofplace/batch=5/idist=50002"});
    milliseconds = seen["milliseconds"];
  }
  CHECK(milliseconds < 2000);
}

}  // namespace
}  // namespace selftest
