;; What the board and the drone have in common.

;; Each emits `opened` as it starts. The cart that pushed it may answer with these two events, and send them again later.
(let hunt-heat nil)      ; from 0 to 100, or nil where there is no heat
(let banner-time 80)     ; ticks that the last banner stays, if no key is pressed

(deflistener note-heat hunt-heat (value) (set hunt-heat value))
(deflistener note-time banner-time (time) (set banner-time time))

(let directions '((PAD-2 0 . -1) (PAD-8 0 . 1) (PAD-4 -1 . 0) (PAD-6 1 . 0)))

(defsprite wave (ring 44 4) (ring 66 4) (ring 88 3) (ring 110 3) (ring 130 2) (ring 148 2) (ring 164 1) (ring 176 1))

(defn draw-heat ()
  (write "HEAT" 824 14)
  (draw-gauge 896 11 120 22 (/ hunt-heat 100)))
