// The search and the filters, over the cases that case_data.cpp packs.

function unpackCases(data) {
  const kinds = data.kinds.map(([part, verdict, cause, check, limit, unit]) => {
    const [target, command, repro] = data.parts[part];
    return {target, command, repro, verdict, cause, check, limit, unit,
            words: `${target} ${verdict}`.toLowerCase()};
  });
  const messages = data.messages.map(text => ({text, words: text.toLowerCase()}));
  const shapes = data.shapes.map(texts => {
    const [area, , precision = ''] = texts[0].split('/');
    return {texts, area, precision};
  });
  return data.cases.map(packed => {
    const {texts, area, precision} = shapes[packed[3]];
    let id = texts[0];
    for (let i = 1; i < texts.length; ++i) id += packed[3 + i] + texts[i];
    return {kind: kinds[packed[0]], error: packed[1], message: messages[packed[2]],
            id, area, precision};
  });
}

const shellWord = text =>
  /^[\w\-+=/.,:@%]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

function caseRow({kind, id, error, message}) {
  const row = html('tr', {tabindex: 0},
    html('td', {}, html('span', {class: `badge ${kind.verdict}`}, kind.verdict)),
    html('td', {}, kind.target), html('td', {}, html('code', {}, id)),
    html('td', {class: 'number', title: kind.unit},
         kind.unit && `${kind.check} ${shortNumber(error)}, limit ${shortNumber(kind.limit)}`));
  const text = message.text || (kind.verdict === 'pass' ? '' : 'junit.xml has its message.');
  const more = html('tr', {class: 'more'}, html('td', {colspan: 4}, text && html('pre', {}, text),
    html('pre', {class: 'replay'}, kind.command + shellWord(id))));
  if (!['pass', 'unexpected-pass', 'unsupported'].includes(kind.verdict))
    more.firstChild.append(html('pre', {class: 'repro'}, kind.repro + shellWord(id)));
  const toggle = () => more.isConnected ? more.remove() : row.after(more);
  row.addEventListener('click', toggle);
  row.addEventListener('keydown', event => event.key === 'Enter' && toggle());
  return row;
}

class CaseList {
  static pageSize = 50;
  static columns = {target: c => c.kind.target, area: c => c.area, precision: c => c.precision,
                    verdict: c => c.kind.verdict};

  constructor(data) {
    this.cases = unpackCases(data);
    this.cause = null;
    this.search = html('input', {type: 'search', name: 'search', 'aria-label': 'Search',
                                 placeholder: 'Search ids and messages'});
    this.selects = Object.entries(CaseList.columns).map(([name, valueOf]) => {
      const values = [...new Set(this.cases.map(valueOf))].sort();
      const select = selectOf(name, [['', `Any ${name}`], ...values.map(value => [value, value])]);
      return Object.assign(select, {name});
    });
    const clear = html('button', {type: 'button'}, 'Clear');
    clear.addEventListener('click', () => this.set({}));
    byId('filters').append(this.search, ...this.selects, clear);
    byId('filters').addEventListener('input', () => this.filter());
    byId('filters').addEventListener('submit', event => {
      event.preventDefault();
      byId('cases').scrollIntoView();
    });

    this.count = html('p', {id: 'count', role: 'status'});
    this.body = html('tbody');
    this.more = html('button', {type: 'button'}, 'Show more');
    this.more.addEventListener('click', () => this.showMore());
    const left = data.total - this.cases.length;
    byId('cases').append(this.count,
      html('p', {class: 'problems', ...(left ? {} : {hidden: ''})},
           `The page has no room for the best ${left} of the ${data.total} cases. ` +
           'They are counted above, and results.jsonl has them.'),
      html('table', {}, html('thead', {}, html('tr', {}, html('th', {}, 'Verdict'),
        html('th', {}, 'Target'), html('th', {}, 'Case'),
        html('th', {class: 'number'}, 'Error, and its limit'))), this.body), this.more);
    this.filter();
  }

  // What is not given is cleared.
  set(values) {
    for (const control of [this.search, ...this.selects]) control.value = values[control.name] ?? '';
    this.cause = values.cause ?? null;
    this.filter();
  }

  filter() {
    const tests = this.selects.filter(select => select.value).map(({name, value}) =>
      c => CaseList.columns[name](c) === value);
    if (this.cause !== null) tests.push(c => c.kind.cause === this.cause);
    for (const word of this.search.value.toLowerCase().split(/\s+/).filter(Boolean))
      tests.push(c => c.id.includes(word) || c.message.words.includes(word) || c.kind.words.includes(word));
    this.matches = this.cases.filter(c => tests.every(test => test(c)));

    const counts = `${this.matches.length} of ${this.cases.length} cases`;
    this.count.textContent = counts + (this.cause === null ? '' : ', of one cause');
    byId('filtered').hidden = tests.length === 0;
    byId('filtered').replaceChildren('Filtered to ', html('a', {href: '#cases'}, counts), '.');
    const causes = new Set(this.matches.map(c => c.kind.cause));
    for (const node of document.querySelectorAll('[data-cause]'))
      node.classList.toggle('shelved', tests.length > 0 && !causes.has(Number(node.dataset.cause)));
    this.body.replaceChildren();
    this.shown = 0;
    this.showMore();
  }

  showMore() {
    this.body.append(...this.matches.slice(this.shown, this.shown += CaseList.pageSize).map(caseRow));
    this.more.hidden = this.shown >= this.matches.length;
  }
}

const caseList = new CaseList(dataIn('case-data'));

document.addEventListener('click', ({target: clicked}) => {
  const library = clicked.closest('.subjects a');
  if (library) byId(library.hash.slice(1)).open = true;
  const link = clicked.closest('[data-show], [data-search]');
  if (!link) return;
  const {show, search} = link.dataset;
  const target = link.closest('.detail')?.dataset.target;
  const runtime = link.closest('.library')?.dataset.runtime;
  caseList.set(show ? {cause: Number(show)} : {search: runtime ? `${search} ${runtime}` : search, target});
  byId('cases').scrollIntoView();
});

// Paper has every finding in full, whatever the screen shows.
addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('.cause:not([open]), .library:not([open])')];
  for (const cause of closed) cause.open = true;
  addEventListener('afterprint', () => closed.forEach(cause => cause.open = false), {once: true});
});
