/** @import { Table } from "../play/table.js" */
/** @import { Input } from "../play/types.js" */

import { announce, notify } from "../shell/announce.js";
import { all, part, setAria } from "../shell/elements.js";
import { plural } from "../shell/plural.js";
import { showSets } from "./sets.js";

/** Choose a cell, then a digit. @param {Table} table @returns {Input} */
export function createInput(table) {
  const { board } = table;
  const { places, squares, clues } = board.drawing;
  const keypad = part(table.root, "keypad");
  const keys = all("[data-key]", keypad);
  const notesKey = part(keypad, "notes");
  let notesMode = false;
  /** The key that a controller's A presses. */
  let aimed = 0;

  /** @param {number} digit 0 erases. @param {boolean} shifted */
  function type(digit, shifted) {
    const { game } = table;
    const cell = board.selected;
    if (table.viewport.panning || game.solved) return;
    table.viewport.reveal(cell);
    if (!digit || !(shifted || notesMode)) table.act(game.entering(cell, digit || null));
    else if (game.entries[cell] !== null) notify("Erase this cell’s digit to write notes in it.");
    else table.act([[cell, null, game.notes[cell] ^ (1 << digit)]]);
  }

  function toggleNotes() {
    notesMode = !notesMode;
    announce(notesMode ? "Notes on" : "Notes off");
    table.refresh();
  }

  /** @param {string} key */
  function press(key) {
    if (key === "notes") toggleNotes();
    else type(Number(key), false);
  }

  /** @param {number} run */
  function describeNeed(run) {
    const total = table.game.rules.groups[run].total ?? 0;
    const { sum, empty, repeats } = table.game.verdict(run);
    const name = `${total} ${run < table.session.chart.layout.across ? "across" : "down"}`;
    if (sum > total) return `${name} is ${sum - total} over`;
    if (!sum) return `${name} in ${plural(empty, "cell")}`;
    if (empty) return `${name} needs ${total - sum} in ${plural(empty, "cell")}`;
    if (sum < total) return `${name} is ${total - sum} short`;
    return `${name} ${repeats.length ? `repeats ${repeats[0]}` : "is complete"}`;
  }

  function check() {
    const { game } = table;
    const verdicts = game.rules.groups.map((_, run) => game.verdict(run));
    const broken = [...verdicts.keys()].filter((run) => verdicts[run].broken);
    const right = plural(verdicts.filter((verdict) => verdict.right).length, "run");
    const empty = plural(game.rules.cell_count - game.filled, "cell");
    const score = `${right} right, ${plural(broken.length, "run")} broken, ${empty} empty.`;
    table.openPanel({}, score);
    board.highlight([], broken);
  }

  return {
    type,
    press,
    tap: (cell) => table.select(cell),
    tapClue(square) {
      const runs = [...clues.keys()].filter((run) => clues[run]?.parentNode === square);
      if (runs.length) showSets(table, runs);
    },
    apply(byController) {
      if (byController) press(keys[aimed].dataset.key ?? "");
    },
    step(by) {
      aimed = (aimed + by + keys.length) % keys.length;
      announce(keys[aimed].textContent);
      table.refresh();
    },
    neighbour(cell, down, right) {
      let [row, column] = places[cell];
      for (;;) {
        row += down;
        column += right;
        const square = squares[row]?.[column];
        if (!square) return cell;
        if (square.classList.contains("cell")) return board.cells.indexOf(square);
      }
    },
    refresh() {
      setAria(notesKey, "pressed", notesMode);
      keypad.classList.toggle("in-notes", notesMode);
      for (const [index, key] of keys.entries()) key.classList.toggle("is-aimed", index === aimed);
      return table.game.groupsOf[board.selected].map(describeNeed).join("\n");
    },
    commands: {
      notes: toggleNotes,
      check,
      sets: () => showSets(table, table.game.groupsOf[board.selected]),
    },
  };
}
