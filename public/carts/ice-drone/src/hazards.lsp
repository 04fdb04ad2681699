;; The rules of sentries and lasers.

(let burnt-at nil)   ; the tick of the flight in which a laser last burnt the drone

(defn jammed? (hazard) (> (get 'jammed hazard) 0))

(defn bearing (angle) (vec (cos angle) (sin angle)))

(defn sees-drone? (sentry)
  (let place (get 'place sentry))
  (and (within? sentry-range place)
       (> (vec-dot (bearing (get 'angle sentry)) (vec-normalize (vec- position place))) (cos sentry-cone))
       (not (wall-between place position))))

(defn sweep (sentry)
  (add! 'phase (* sentry-speed (if has-core alarm-haste 1)) sentry)
  (put! 'angle (+ (get 'facing sentry) (* (get 'arc sentry) (sin (get 'phase sentry)))) sentry))

;; A sentry holds still while it takes aim, and needs as long again to reload.
(defn take-aim (sentry)
  (add! 'lock 1 sentry)
  (when (= (get 'lock sentry) 1) (emit 'spotted))
  (when (>= (get 'lock sentry) sentry-lock)
    (put! 'lock (- 0 (round sentry-lock)) sentry)
    (set shots-taken (+ shots-taken 1))
    (emit 'sentry-fired (get 'place sentry))
    (damage sentry-damage 'shot)))

(defn run-sentry (sentry)
  (cond ((jammed? sentry) (add! 'jammed -1 sentry) (put! 'lock 0 sentry))
        ((sees-drone? sentry) (take-aim sentry))
        (else (put! 'lock 0 sentry) (sweep sentry))))

;; Ticks until the laser burns; 0 while it does.
(defn laser-wait (laser)
  (max (get 'jammed laser) 0 (- laser-off (mod (get 'phase laser) (+ laser-on laser-off)))))

(defn run-laser (laser)
  (if (jammed? laser) (add! 'jammed -1 laser) (add! 'phase 1 laser))
  (when (and (= (laser-wait laser) 0)
             (or (nil? burnt-at) (> flight-ticks (+ burnt-at laser-grace)))
             (segment-circle-overlap? (get 'from laser) (get 'to laser) position drone-radius))
    (set burnt-at flight-ticks)
    (damage laser-damage 'burnt)))
