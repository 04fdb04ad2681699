;; Everything that balances the drone. Distances are pixels, and times are ticks.

(deftunable thrust 1.4 (range 0.2 4 0.1) "Speed gained in a tick at full stick")
(deftunable glide 0.86 (range 0.5 0.98 0.01) "The share of its speed that the drone keeps from tick to tick")
(deftunable full-stick 10 (range 2 40) "Trackpoint movement in a tick that gives full thrust")
(deftunable boost-power 1.9 (range 1 4 0.1) "Times the thrust, while boosting")

(deftunable safe-speed 4 (range 0 16 0.5) "The speed at which a wall can be touched for free")
(deftunable crash-damage 2 (range 0 10 0.5) "Hull lost to a wall, for each pixel a tick above the safe speed")
(deftunable rebound 0.4 (range 0 1 0.05) "The share of its speed that a wall gives back")

(deftunable hover-drain 0.05 (range 0.01 0.5 0.01) "Charge used in a tick")
(deftunable boost-drain 0.35 (range 0 2 0.05) "More charge used in a tick of boost")
(deftunable flat-damage 0.4 (range 0.1 5 0.1) "Hull lost in each tick without charge")
(deftunable cell-charge 30 (range 0 100) "Charge in a power cell")
(deftunable ping-charge 14 (range 0 50) "Charge used by a ping")
(deftunable ping-range 300 (range 50 600 10) "How far a ping jams sentries and lasers")
(deftunable jam-ticks 60 (range 10 200) "How long they stay jammed")

(deftunable sentry-range 270 (range 60 500 10) "How far a sentry sees")
(deftunable sentry-cone 0.3 (range 0.1 0.8 0.05) "Half the width of its view, in radians")
(deftunable sentry-speed 0.04 (range 0 0.2 0.01) "How fast it sweeps")
(deftunable sentry-lock 7 (range 1 40) "Ticks in its view before it fires")
(deftunable sentry-damage 14 (range 0 100) "Hull lost to its shot")
(deftunable alarm-haste 1.6 (range 1 4 0.1) "Times as fast that sentries sweep once the core is taken")
(deftunable laser-on 30 (range 0 100) "Ticks that a laser burns")
(deftunable laser-off 36 (range 10 100) "Ticks that it rests")
(deftunable laser-damage 18 (range 0 100) "Hull lost to a laser")
(deftunable laser-grace 15 (range 1 60) "Ticks before a laser can burn the drone again")

(deftunable chip-price 30 (range 0 500 10) "Credits for each chip brought home")
