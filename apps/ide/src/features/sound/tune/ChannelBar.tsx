import { CHANNELS } from "@amberdeck/runtime/sound";
import type { ReactNode } from "react";
import { Button } from "../../../widgets/index.ts";
import { changeTune } from "../changes.ts";
import { useSoundChoice } from "../choice.ts";
import { isHeard, useMix } from "../playback/playing.ts";
import { InstrumentSelect } from "../voice/InstrumentSelect.tsx";
import { withInstrument } from "../voice/instruments.ts";
import { ownVoice, type VoiceReach, withVoice } from "./channels.ts";
import type { Roll } from "./use-roll.ts";

/** Chooses the instrument that a channel's voice names. */
export function ChannelInstrument({
  roll,
  channel,
  reach,
  label,
}: {
  roll: Roll;
  channel: number;
  reach: VoiceReach;
  label: string;
}): ReactNode {
  const { sound, tune, pattern, instruments } = roll;
  const line = { pattern, channel };
  const voice = ownVoice(tune, line, reach);
  const wider = (reach === "pattern" ? tune.voices[channel].instrument : undefined) ?? tune.settings.instrument;
  return (
    <InstrumentSelect
      {...{ label, instruments }}
      user={sound}
      name={voice.instrument?.[0]?.toString()}
      otherwise={wider?.[0]?.toString()}
      onChange={(name) => changeTune(sound, (now) => withVoice(now, line, reach, withInstrument(voice, name)))}
    />
  );
}

/** Chooses the channel to write, each one's instrument, and which are heard. */
export function ChannelBar({ roll }: { roll: Roll }): ReactNode {
  const mix = useMix();
  const { muted, solo } = mix;
  return (
    <div className="toolbar sound-channels">
      <span className="legend">Channel</span>
      {CHANNELS.map((channel) => (
        <fieldset
          key={channel}
          aria-label={`Channel ${channel}`}
          data-channel={channel}
          data-heard={isHeard(mix, channel)}
        >
          <Button
            className="sound-channel"
            aria-label={`Write channel ${channel}`}
            aria-pressed={channel === roll.channel}
            onClick={() => useSoundChoice.setState({ channel })}
          >
            {channel}
          </Button>
          <ChannelInstrument
            {...{ roll, channel }}
            reach={roll.pattern.voices[channel].instrument ? "pattern" : "tune"}
            label={`Instrument of channel ${channel}`}
          />
          <Button
            variant="quiet"
            aria-pressed={muted.includes(channel)}
            onClick={() =>
              useMix.setState({ muted: CHANNELS.filter((each) => muted.includes(each) !== (each === channel)) })
            }
          >
            Mute
          </Button>
          <Button
            variant="quiet"
            aria-pressed={solo === channel}
            onClick={() => useMix.setState({ solo: solo === channel ? undefined : channel })}
          >
            Solo
          </Button>
        </fieldset>
      ))}
    </div>
  );
}
