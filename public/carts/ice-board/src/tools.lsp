;; The tools. A new row is all that a new tool needs: the screen, the rules pages and `planner` follow this table.
;;
;;   stock  how many the player starts with
;;   parts  in place of `stock`: the two tools that are paired to make it
;;   needs  `target` or `ice` if it works on the target, which for `ice` must hold scanned ICE;
;;          `hunter` if the HUNTER must be alive, or `hunter-near` if it must be within a link
;;   does   what running it does. It takes no turn, unless it enters a node

(let tool-table
  (table
    (spike (stock spikes) (needs ice)
           (text "CUTS THE TARGET'S ICE BY " spike-cut ".")
           (does (cut-ice (list target) spike-cut)))
    (ghost (stock ghosts) (needs target)
           (text "ENTERS THE TARGET UNBITTEN.")
           (does (enter target 'cloaked)))
    (decoy (stock decoys) (needs hunter)
           (text "STUNS THE HUNTER FOR " decoy-turns " TURNS.")
           (does (stun-hunter decoy-turns)))
    (sonar (stock sonars)
           (text "SCANS " sonar-range " LINKS DEEP, FOR FREE.")
           (does (reveal (within sonar-range))))

    (leech (parts spike ghost) (needs ice)
           (text "EATS ICE: -" leech-trace " TRACE A THREAT.")
           (does (wipe-trace (* leech-trace (threat-of target))) (set-ice target nil 0)))
    (landmine (parts spike decoy) (needs hunter-near)
              (text "KILLS HUNTER, ICES THE GATE.")
              (does (kill-hunter)))
    (quake (parts spike sonar)
           (text "SCANS AROUND, CUTS ICE BY " quake-cut ".")
           (does (reveal (within quake-range)) (cut-ice (within quake-range) quake-cut)))
    (alibi (parts ghost decoy)
           (text "WIPES " alibi-trace " TRACE.")
           (does (wipe-trace alibi-trace)))
    (backdoor (parts ghost sonar)
              (text "OUT WITH ALL DATA: +" backdoor-trace " A LINK.")
              (does (retreat backdoor-trace 0)))
    (x-ray (parts decoy sonar)
           (text "SCANS THE WHOLE NETWORK.")
           (does (reveal nodes)))))

(deftunable spikes 1 (range 0 5) "How many SPIKEs the player starts with.")
(deftunable ghosts 1 (range 0 5) "How many GHOSTs the player starts with.")
(deftunable decoys 1 (range 0 5) "How many DECOYs the player starts with.")
(deftunable sonars 1 (range 0 5) "How many SONARs the player starts with.")
(deftunable forced-pairing 0 (range 0 12)
  "Keeps two tools for one pairing until it is run: 0 none, 1 LEECH, 2 LANDMINE, 3 QUAKE, 4 ALIBI, 5 BACKDOOR, 6 X-RAY.")

(deftunable spike-cut 3 (range 1 5) "The threat that a SPIKE takes off the target's ICE.")
(deftunable decoy-turns 4 (range 1 12) "How many turns a DECOY stuns the HUNTER for.")
(deftunable sonar-range 2 (range 1 6) "How many links deep a SONAR scans.")
(deftunable leech-trace 5 (range 0 8) "The trace that a LEECH wipes for each point of threat it eats.")
(deftunable quake-cut 3 (range 1 5) "The threat that a QUAKE takes off the ICE it reaches.")
(deftunable quake-range 1 (range 1 6) "How many links deep a QUAKE reaches.")
(deftunable alibi-trace 32 (range 0 60) "The trace that an ALIBI wipes.")
(deftunable backdoor-trace 7 (range 0 20) "The trace that a BACKDOOR costs for each link to the gate.")
