;; Everything is 10 pixels square, and drawn four times as large.

(deftileset stone
  (tile-size 10 10)
  (scale 4)
  (tile "#" rock solid)
  (tile "=" bricks solid)
  (tile "." flags)
  (tile "," rubble))

(defsprite rock
  (frame "oooooooooo"
         "o###oo###o"
         "o###oo###o"
         "oooooo###o"
         "oo###ooooo"
         "oo###oo##o"
         "ooooooo##o"
         "o##o##oooo"
         "o##o##o##o"
         "oooooooooo"))

(defsprite bricks
  (frame "##########"
         "##########"
         "oooooooooo"
         "####o#####"
         "####o#####"
         "oooooooooo"
         "#o#####o##"
         "#o#####o##"
         "oooooooooo"
         "oooooooooo"))

(defsprite flags
  (frame "oooooooooo"
         "oooooooooo"
         "oooooooooo"
         "oooooooooo"
         "oooooooooo"
         "oooo#ooooo"
         "oooooooooo"
         "oooooooooo"
         "oooooooooo"
         "oooooooooo"))

(defsprite rubble
  (frame "oooooooooo"
         "oooooooooo"
         "oooooo#ooo"
         "oooooooooo"
         "oooooooooo"
         "oo#ooooooo"
         "oooooooooo"
         "ooooo##ooo"
         "oooooooooo"
         "oooooooooo"))

(defsprite hero
  (frame "..oooo..o#"
         ".o####o.o#"
         ".o#o#oo.o#"
         ".o####ooo#"
         "oo####o###"
         "o######oo#"
         "o#####oooo"
         "oo####o..."
         ".o#oo#o..."
         ".o#oo#o..."))

(defsprite rat
  (frame ".........."
         ".........."
         "......oo.."
         "o#..oo##o."
         "#ooo#####o"
         "#o#####o##"
         "o#######oo"
         ".o######o."
         ".o#ooo#o.."
         "..o...o..."))

(defsprite skeleton
  (frame "..o####o.."
         ".o######o."
         ".o#oo#oo#."
         ".o######o."
         "..o#o#o#.."
         ".oooo#ooo."
         "o#o#####o#"
         ".oooo#ooo."
         "..o#ooo#o."
         "..o#o.o#o."))

(defsprite wraith
  (frame "...o##o..."
         "..o####o.."
         ".o#oooo#o."
         ".o#o#o#oo."
         "o##oooo##o"
         "##########"
         "#o######o#"
         "oo######o."
         ".o#o##o#o."
         "o#o.o#o.o."))

(defsprite hermit
  (frame "...o##o.##"
         "..o####oo#"
         ".o##oo##o#"
         ".o#o##o#o#"
         ".o#o##o###"
         "o###oo##o#"
         "o#######o#"
         "o#######o#"
         "########o#"
         "########o#"))

(defsprite tonic
  (frame "...####..."
         "...o##o..."
         "...#oo#..."
         "..#oooo#.."
         ".#oooooo#."
         ".########."
         ".##o#####."
         ".########."
         "..######.."
         ".........."))

(defsprite flash
  (frame "....o###o."
         "...o###o.."
         "..o###o..."
         ".o######o."
         ".oooo###o."
         "...o###o.."
         "..o###o..."
         "..o##o...."
         ".o#oo....."
         ".........."))

(defsprite chart
  (frame ".........."
         ".########."
         "#o#oooooo#"
         ".##o##ooo#"
         "..#ooo#oo#"
         "..#o#oo#o#"
         "..#oooooo#"
         ".########o"
         "#oooooo#o."
         ".######o.."))

(defsprite chest
  (frame ".........."
         ".########."
         "#oooooooo#"
         "#oooooooo#"
         "##########"
         "#ooo##ooo#"
         "#ooo##ooo#"
         "#oooooooo#"
         "##########"
         ".........."))

(defsprite hatch
  (frame "##########"
         "#oooooooo#"
         "#o##ooooo#"
         "#o##ooooo#"
         "#o##o##oo#"
         "#o##o##oo#"
         "#o##o##o##"
         "#o##o##o##"
         "#oooooooo#"
         "##########"))

(defsprite shrine
  (frame "...####..."
         ".##oooo##."
         "#oooooooo#"
         "#o#o##o#o#"
         "#o######o#"
         "#o######o#"
         "#oooooooo#"
         "##########"
         ".#oo##oo#."
         "##########"))

(defsprite crown
  (frame ".........."
         "#o.o##o.o#"
         "##oo##oo##"
         "###o##o###"
         "##########"
         "##o####o##"
         "##########"
         "oooooooooo"
         "##########"
         ".........."))

(defsprite chip (box 2 2) (box 1 1))
(defsprite veil (box 1 1))
