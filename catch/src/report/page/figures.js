// The three kinds of plot.

function sizeFigures(figures) {
  const rank = figure => Math.round(Math.log(pointsOf(figure).length));
  const plots = [...figures].sort((a, b) => rank(b) - rank(a)).map(figure => {
    const points = pointsOf(figure);
    return html('figure', {}, plotOf(figure, sizeAxis(points), linearErrors(points), 540));
  });
  return [html('div', {class: 'pair'}, ...plots)];
}

function pickerOf(label, figures, first, show) {
  const select = selectOf(label, figures.map((figure, i) => [i, figure.name]));
  select.value = first;
  select.addEventListener('change', () => show(Number(select.value)));
  show(first);
  return select;
}

// One with a failure, or else in ULP, and among those the one with the most points.
function mostTelling(figures) {
  const weights = figures.map(figure => {
    const points = pointsOf(figure);
    return points.length + (figure.unit.endsWith('ULP') ? 1e4 : 0) +
      (points.some(p => failing.has(p[3])) ? 1e6 : 0);
  });
  return weights.indexOf(Math.max(...weights));
}

// The screen shows one at a time, and print shows them all.
function functionFigures(figures) {
  const plots = figures.map(figure => {
    const points = pointsOf(figure);
    return html('figure', {}, plotOf(figure, nameAxis(points), logErrors(points), 1100));
  });
  const show = chosen => plots.forEach((plot, i) => plot.classList.toggle('shelved', i !== chosen));
  return [pickerOf('Precision', figures, mostTelling(figures), show), ...plots];
}

function inputFigures(figures) {
  const holder = html('figure');
  const show = chosen => {
    const points = pointsOf(figures[chosen]);
    holder.replaceChildren(plotOf(figures[chosen], inputAxis(points), logErrors(points), 1100));
  };
  return [pickerOf('Function', figures, mostTelling(figures), show), holder];
}

function drawFigures() {
  const data = dataIn('plot-data');
  const kinds = [
    ['bySize', sizeFigures, 'Error against size',
     'The worst case in each quarter of an octave. The dashed line is the limit.'],
    ['byFunction', functionFigures, 'Worst error of each function',
     'The bar is the limit. One of n steps from the correctly rounded result is drawn at ' +
     'n + \u00bd ULP. There is no bar where the limit is absolute or relative, or there is none.'],
    ['byInput', inputFigures, 'Error across the input range',
     'The worst error in each stretch of the first argument, where it was found. The dashed line is the limit.'],
  ].filter(([key]) => data[key].length > 0);
  byId('plots').append(html('p', {class: 'quiet'}, kinds.length === 0 ? 'No error was measured.' :
    'A red ring is a failure. A hollow mark has no limit, or is above it where a profile allows ' +
    'that or knows of it. \u25b2 is off the top of the scale.'));
  for (const [key, draw, title, caption] of kinds) {
    // JSON has no infinity, so that error comes as a word.
    for (const point of data[key].flatMap(pointsOf)) point[1] = Number(point[1]);
    const units = Object.entries(data.meanings)
      .filter(([unit, meaning]) => meaning && data[key].some(figure => figure.unit.endsWith(` in ${unit}`)))
      .map(([unit, meaning]) => html('li', {}, html('code', {}, unit), `: an error of 1 is ${meaning}.`));
    byId('plots').append(html('div', {id: key}, html('h3', {}, title),
      html('p', {class: 'quiet'}, caption), html('ul', {class: 'quiet'}, ...units),
      legendOf(data[key]), ...draw(data[key])));
  }
}

drawFigures();
