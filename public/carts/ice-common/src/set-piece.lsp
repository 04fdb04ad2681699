;; What the board and the drone have in common.

;; Each emits `opened` as it starts. The cart that pushed it may answer with these two events, and send them again later.
(let hunt-heat nil)      ; from 0 to 100, or nil where there is no hunt
(let banner-time 80)     ; ticks that the last banner stays, if no key is pressed

(deflistener note-heat hunt-heat (level) (set hunt-heat level))
(deflistener note-time banner-time (time) (set banner-time time))

(let directions '((PAD-2 0 . -1) (PAD-8 0 . 1) (PAD-4 -1 . 0) (PAD-6 1 . 0)))

(defsprite wave (ring 44 4) (ring 66 4) (ring 88 3) (ring 110 3) (ring 130 2) (ring 148 2) (ring 164 1) (ring 176 1))

(defn draw-heat ()
  (write "HUNT" 824 14)
  (draw-gauge 896 11 120 22 (/ hunt-heat 100)))

(defn draw-banner (headline detail)
  (draw-panel 132 168 760 216)
  (draw-panel 138 174 748 204)
  (draw-text headline 512 204 'scale 7 'align 'top)
  (write-centred detail 512 290)
  (write-key 'EVAL "GO ON" 426 338))
