;; Everything that balances the ICE board: its tables, then its numbers.

;; `threat` is the least and the most. `odds` weigh the class in each layer, from the gate inwards.
(let ice-table
  '((junk   (name . "JUNK ICE")  (threat 1 1) (odds 5 3 2 1 1) (burns-out . t)
            (text . "BITES ONCE, THEN BURNS OUT."))
    (black  (name . "BLACK ICE") (threat 2 3) (odds 4 5 5 4 3)
            (text . "BITES EACH TIME YOU ENTER."))
    (red    (name . "RED ICE")   (threat 4 5) (odds 0 2 3 4 5) (wakes-hunter . t)
            (text . "BITES HARD. WAKES THE HUNTER."))
    (hunter (name . "HUNTER")    (threat 4 5) (odds 0 0 0 0 0)
            (text . "CHASES YOU, A LINK A TURN."))))

;; One with `parts` is made with CONS. The %d in a text is the tool's `power`.
(let tool-table
  '((spike    (name . "SPIKE")    (text . "CUTS THE TARGET'S ICE BY %d.") (needs . ice))
    (ghost    (name . "GHOST")    (text . "ENTERS THE TARGET UNBITTEN."))
    (decoy    (name . "DECOY")    (text . "STUNS THE HUNTER FOR %d TURNS.") (needs . hunter))
    (sonar    (name . "SONAR")    (text . "SCANS %d LINKS DEEP, FOR FREE."))
    (leech    (name . "LEECH")    (text . "EATS ICE, AND LOWERS TRACE.") (parts spike ghost) (needs . ice))
    (landmine (name . "LANDMINE") (text . "KILLS HUNTER, ICES THE GATE.") (parts spike decoy) (needs . hunter))
    (quake    (name . "QUAKE")    (text . "SCANS AROUND, CUTS ICE BY %d.") (parts spike sonar))
    (alibi    (name . "ALIBI")    (text . "WIPES %d TRACE.") (parts ghost decoy))
    (backdoor (name . "BACKDOOR") (text . "LEAVES NOW, FOR %d TRACE.") (parts ghost sonar))
    (x-ray    (name . "X-RAY")    (text . "SCANS THE WHOLE NETWORK.") (parts decoy sonar))))

;; `news` is shown when the node is looted.
(let node-table
  '((gate   (name . "GATE")   (text . "THE WAY IN, AND THE WAY OUT."))
    (relay  (name . "RELAY")  (text . "NOTHING HERE. SAFE TO CROSS."))
    (vault  (name . "VAULT")  (text . "HOLDS ONE DATA.") (news . "DATA TAKEN."))
    (cache  (name . "CACHE")  (text . "HOLDS A SPARE TOOL.") (news . "A SPARE TOOL."))
    (purge  (name . "PURGE")  (text . "WIPES SOME TRACE, ONCE.") (news . "TRACE PURGED."))
    (ledger (name . "LEDGER") (text . "SECRET BOOKS. WORTH A BONUS.") (news . "LEDGER COPIED."))))

(deftunable trace-per-move 5 (range 0 12) "Trace for crossing a link")
(deftunable trace-per-threat 6 (range 0 12) "Trace for each point of threat, when ICE bites")
(deftunable trace-per-scan 3 (range 0 10) "Trace for scanning the nodes next to you")
(deftunable trace-per-ambush 6 (range 0 20) "More trace when the ICE that bites was not scanned")
(deftunable trace-per-retreat 7 (range 0 20) "Trace for each link between you and the gate, when you retreat")
(deftunable trace-limit 100 (range 40 200 5) "The trace at which you are caught")
(deftunable retreat-drop 1 (range 0 4) "Data dropped in a retreat")

(deftunable network-size 14 (range 10 16) "Nodes in the network")
(deftunable data-quota 3 (range 1 4) "Data to bring out, of the four vaults'")
(deftunable ice-density 0.8 (range 0 1 0.05) "The chance that a node has ICE")
(deftunable link-density 0.7 (range 0 1 0.05) "The chance of each link that the network could do without")
(deftunable fair-margin 2 (range 1 60) "Trace left to spare on the route that every network is sure to have")

(deftunable hunter-pause 2 (range 1 9) "Turns that the HUNTER rests after it bites")
(deftunable gate-ice 2 (range 0 5) "Threat of the ICE that seals the gate at the quota, if the HUNTER is dead")
(deftunable purge-trace 8 (range 0 40) "Trace that a purge node wipes")

(deftunable spikes 1 (range 0 5) "SPIKEs you start with")
(deftunable ghosts 1 (range 0 5) "GHOSTs you start with")
(deftunable decoys 1 (range 0 5) "DECOYs you start with")
(deftunable sonars 1 (range 0 5) "SONARs you start with")
(deftunable spike-cut 3 (range 1 5) "Threat that a SPIKE takes off")
(deftunable decoy-turns 3 (range 1 12) "Turns that a DECOY stuns the HUNTER")
(deftunable sonar-range 2 (range 1 6) "Links that a SONAR sees along")
(deftunable leech-trace 5 (range 0 8) "Trace that a LEECH wipes for each point of threat it eats")
(deftunable quake-cut 2 (range 1 5) "Threat that a QUAKE takes off")
(deftunable quake-range 1 (range 1 6) "Links that a QUAKE reaches along")
(deftunable alibi-trace 32 (range 0 60) "Trace that an ALIBI wipes")
(deftunable backdoor-trace 4 (range 0 20) "Trace for each link that a BACKDOOR skips")

(deftunable data-price 60 (range 0 500 10) "Credits for each data brought out")
(deftunable bonus-price 40 (range 0 500 10) "Credits for each bonus")

(defn ice-info (key class) (get key (get class ice-table)))
(defn tool-info (key tool) (get key (get tool tool-table)))
(defn node-info (key kind) (get key (get kind node-table)))

(defn starting-tools ()
  (list (cons 'spike spikes) (cons 'ghost ghosts) (cons 'decoy decoys) (cons 'sonar sonars)))

(defn power (tool)
  (case tool
    (spike spike-cut)
    (decoy decoy-turns)
    (sonar sonar-range)
    (quake quake-cut)
    (alibi alibi-trace)
    (backdoor (* backdoor-trace (layer-of here)))))

;; What two different tools make together.
(defn recipe (a b)
  (find (fn (tool)
          (let parts (tool-info 'parts tool))
          (and (member a parts) (member b parts)))
        (keys tool-table)))
