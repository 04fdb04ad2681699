;; Boards that are made by hand. network.lsp, in ice-board, says how one is written.

(let lesson-board
  '((columns ((in gate))
             ((hall relay))
             ((upper relay black 3) (lower relay junk 1))
             ((safe vault black 3))
             ((till vault))
             ((den relay)))
    (links (in hall upper safe till den) (hall lower safe))
    (hunter den 4)
    (quota . 2)
    (tips (in "PRESS ENTER TO GO IN."
              "A MOVE ADDS THE TRACE ON ITS TAG.")
          (hall "A ? MAY HIDE ICE. PRESS INFO TO SCAN,"
                "THEN AIM AT THE CHEAPER NODE WITH ↑↓, AND GO IN.")
          (upper "SCAN AGAIN. THEN CUT THE ICE ON THE VAULT:"
                 "APPLY PICKS THE SPIKE, AND EVAL RUNS IT.")
          (lower "SCAN AGAIN. THEN CUT THE ICE ON THE VAULT:"
                 "APPLY PICKS THE SPIKE, AND EVAL RUNS IT.")
          (safe "THE HUNTER HAS MARKED THE NODE THAT IT GOES TO NEXT."
                "STUN IT WITH THE DECOY BEFORE YOU GO THERE.")
          (till "NOW WALK BACK. LAMBDA PRICES THE WAY TO ANY NODE."
                "CONS PAIRS TWO TOOLS, AND QUOTE LISTS THE PAIRS."))))
