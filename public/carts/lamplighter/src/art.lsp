;; The things that move. The tiles and the sky are images in assets/, which the maps name.

(defsprite wick
  (frame ".oooooooo."
         ".o######o."
         ".o##o#o#o."
         ".o##o#o#o."
         ".o######o."
         ".o######o."
         ".o######o."
         ".oo#oo#oo."
         "..o#oo#o.."
         "..o##o##o.")
  (frame ".oooooooo."
         ".o######o."
         ".o######o."
         ".o##o#o#o."
         ".o######o."
         ".o######o."
         ".o######o."
         ".oo#oo#oo."
         "..o#oo#o.."
         "..o##o##o.")
  (frame ".oooooooo."
         ".o######o."
         ".o##o#o#o."
         ".o##o#o#o."
         ".o######o."
         ".o######o."
         ".o######o."
         ".o#oooo#o."
         "o#o...o##o"
         "oo.....oo.")
  (frame ".........."
         ".oooooooo."
         ".o######o."
         ".o##o#o#o."
         ".o##o#o#o."
         ".o######o."
         ".o######o."
         ".o######o."
         ".ooo##ooo."
         "...o###o..")
  (frame ".oooooooo."
         ".o######o."
         ".o##o#o#o."
         ".o##o#o#o."
         ".o######o."
         ".o######o."
         ".o######o."
         ".oo#ooo#o."
         ".o#o.o#o.."
         "..o...o...")
  (animation stand (frames 0 1) (ticks 40 3))
  (animation run (frames 2 3 0 3) (ticks 2 1 1 1))
  (animation jump (frames 4)))

(defsprite flame
  (frame "..o..."
         ".o#o.."
         ".o##o."
         "o####o"
         "o#o##o"
         ".o##o.")
  (frame "...o.."
         "..o#o."
         ".o##o."
         "o####o"
         "o##o#o"
         ".o##o.")
  (frame "......"
         "..oo.."
         ".o##o."
         "o####o"
         "o#oo#o"
         ".o##o.")
  (animation burn (ticks 2)))

(defsprite beetle
  (frame "..oooo......"
         ".o####oo.o#."
         "o######oo#o."
         "o##o####oo.."
         "o#######o##o"
         "o#######o#oo"
         ".ooooooo###o"
         ".o#oo#oo#oo.")
  (frame "..oooo......"
         ".o####oo.o#."
         "o######oo#o."
         "o##o####oo.."
         "o#######o##o"
         "o#######o#oo"
         ".ooooooo###o"
         "..o#oo#oo#o.")
  (animation walk (ticks 3)))

(defsprite lamp
  (frame "...o#o..."
         "..o###o.."
         ".o#####o."
         "o#######o"
         ".o#ooo#o."
         ".o#ooo#o."
         ".o#ooo#o."
         ".o#ooo#o."
         ".o#####o."
         "..o###o.."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "..o###o.."
         "..o###o.."
         ".o#####o."
         ".o#####o.")
  (frame "...o#o..."
         "..o###o.."
         ".o#####o."
         "o#######o"
         ".o#####o."
         ".o#####o."
         ".o#####o."
         ".o#####o."
         ".o#####o."
         "..o###o.."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "...o#o..."
         "..o###o.."
         "..o###o.."
         ".o#####o."
         ".o#####o."))

(defsprite beacon
  (frame "o#o..o#oo#o..o#o"
         "o#oooo#oo#oooo#o"
         "o##############o"
         "o#oo#oo##oo#oo#o"
         ".o############o."
         "..oo########oo.."
         "....oo####oo...."
         ".....o#oo#o....."
         ".....o#oo#o....."
         ".....o####o....."
         "....o#oooo#o...."
         "....o##oo##o...."
         "....o#o##o#o...."
         "...o#o#oo#o#o..."
         "...o##oooo##o..."
         "..o##########o.."
         ".o############o."
         ".o############o."))

(defsprite spark
  (frame ".#."
         "###"
         ".#.")
  (frame "#.#"
         ".#."
         "#.#")
  (frame "##"
         "##")
  (frame "#"))

(defsprite dust (box 3 3) (box 2 2) (box 1 1))
(defsprite glow (disc 40))
