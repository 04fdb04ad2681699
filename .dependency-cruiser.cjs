const MACHINE = "^packages/(?!cli/)";
const BROWSER = "^packages/runtime/src/browser/";
const DISPLAY = "^packages/runtime/src/display/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("runtime-is-lowest", { path: "^packages/runtime/" }, { path: "^(apps/|packages/(?!runtime/))" }),
    forbid(
      "cart-lisp-is-below-emulator",
      { path: "^packages/cart-lisp/" },
      { path: "^(apps/|packages/(?!runtime/|cart-lisp/))" },
    ),
    forbid("emulator-is-below-tools", { path: "^packages/emulator/" }, { path: "^packages/(lab|exporter|workspace)/" }),
    forbid("machine-is-below-hosts", { path: MACHINE }, { path: "^(apps|packages/cli)/" }),
    forbid(
      "hosts-stand-apart",
      { path: "^(apps/[^/]+|packages/cli)/" },
      { path: "^(apps|packages/cli)/", pathNot: "^$1/" },
    ),
    forbid(
      "language-knows-no-deck",
      { path: "^packages/cart-lisp/src/language/" },
      {
        path: "^packages/",
        pathNot: "^packages/(cart-lisp/src/(language|signature)|runtime/src/(snapshot|math|fault|text))/",
      },
    ),
    forbid("machine-uses-no-node", { path: MACHINE }, { dependencyTypes: ["core"], pathNot: "^buffer$" }),
    forbid("machine-uses-no-browser", { path: MACHINE, pathNot: BROWSER }, { path: BROWSER }),
    forbid(
      "frame-never-reads-overlay",
      { path: DISPLAY, pathNot: `${DISPLAY}(index|overlay)` },
      { path: `${DISPLAY}overlay`, reachable: true },
    ),
    forbid("player-stays-small", { path: "^apps/player/" }, { path: "node_modules/(react|react-dom|monaco-editor)/" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.tsx?$|/testing/|/fixtures/" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
