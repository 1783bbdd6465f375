import { useMemo } from "preact/hooks";
import { api, call, loadOffer } from "../../api/client";
import { onDevice } from "../../api/transport";
import type { TableOption } from "../game";
import { coverOf, loadGame } from "../games";
import { addCatalogue, hasMessage, language, t } from "../i18n";
import { rememberLevel, usualLevel } from "../next/results";
import { address, hrefOf } from "../router";
import { pace, playerName } from "../settings";
import { paced } from "../stage/show";
import { enterTable, lastCustom, makeTable } from "../start";
import { timeSpan, turnLimits } from "../time";
import { Button } from "../ui/Button";
import { Failure, PendingPage } from "../ui/Failure";
import { Segments, Select, Toggle } from "../ui/fields";
import { useAction, useLoaded, useTitle } from "../ui/hooks";
import { Page } from "../ui/Page";
import { useUnsent } from "../unsent";
import { HouseRules } from "./HouseRules";
import {
  type Company,
  companyOf,
  mayBeParty,
  type Occupant,
  optionsOf,
  type Plan,
  setupOf,
  timingAt,
  withCompany,
  withPlayers,
} from "./plan";
import "./new.css";

const catalogue = import.meta.glob("./locales/*.json");

const companies: Company[] = onDevice ? ["bots", "here"] : ["bots", "here", "link"];

async function prepare(game: string) {
  const wanted = address.peek().searchParams.has("custom") ? lastCustom() : null;
  const custom = wanted?.game === game ? wanted : null;
  const [client, offer, replay] = await Promise.all([
    loadGame(game),
    loadOffer(),
    custom?.record
      ? call(api.POST("/api/replay", { body: { record: custom.record, from: Number.MAX_SAFE_INTEGER } }))
      : undefined,
    addCatalogue(catalogue),
  ]);
  const info = offer.games.find(({ name }) => name === game);
  const first = info?.editions.find(({ name }) => name === coverOf(game)?.edition) ?? info?.editions[0];
  if (!info || !first) throw new Error(`the server has no game ${game}`);
  return { game, client, offer, info, first, custom, replay };
}

function OptionField(props: { option: TableOption; value: unknown; onChange(value: unknown): void }) {
  const { option, value, onChange } = props;
  const [off, on] = option.choices;
  const texts = { label: t(option.label), help: option.help && t(option.help) };
  if (option.choices.length === 2 && !on?.label) {
    return <Toggle {...texts} value={value === on?.value} onChange={(set) => onChange((set ? on : off)?.value)} />;
  }
  const choices = option.choices.map((choice) => [choice.value, t(choice.label ?? "ui.none")] as const);
  return <Select {...texts} value={value} choices={choices} onChange={onChange} />;
}

function EditionField({ names, value, onChange }: { names: string[]; value: string; onChange(name: string): void }) {
  const words = (key: string) => (hasMessage(key) ? t(key) : undefined);
  return (
    <div class="field">
      <Segments
        label={t("new.edition")}
        value={value}
        choices={names.map((name) => [name, words(`edition.${name}.short`) ?? name])}
        onChange={onChange}
      />
      <small aria-live="polite">{words(`edition.${value}.help`)}</small>
    </div>
  );
}

function Form({ game, client, offer, info, first, custom, replay }: Awaited<ReturnType<typeof prepare>>) {
  const cover = coverOf(game);
  const mostPlayers = custom?.mostPlayers ?? first.max_players;
  const usualBot: Occupant = `bot:${usualLevel(game, info.bots)}`;
  const usual = useMemo((): Plan => {
    const own = Math.max(0, replay?.seats.indexOf(custom?.seat ?? replay.view.to_move ?? "") ?? 0);
    const length = replay?.seats.length ?? Math.min(cover?.players ?? first.min_players, mostPlayers);
    return {
      edition: first.name,
      occupants: Array.from({ length }, (_, index) => (index === own ? "here" : (custom?.company ?? usualBot))),
      options: optionsOf(client.options, custom?.edition),
      pace: "live",
      turnLimit: 0,
      listed: false,
    };
  }, []);
  // A form for an edition or a record of one's own is kept only for that one.
  const [form, setForm] = useUnsent<{ plan: Plan; guests: Record<string, string> }>(
    `new/${game}`,
    custom ? `custom/${custom.id}` : "form",
  );
  const plan = { ...usual, ...form?.plan, listed: Boolean(offer.lobby && form?.plan?.listed) };
  const guests = form?.guests ?? {};
  const starting = useAction();
  const change = (changes: Partial<Plan>) => setForm({ plan: { ...plan, ...changes }, guests });

  const { occupants } = plan;
  const edition = info.editions.find(({ name }) => name === plan.edition) ?? first;
  const seats = (replay?.seats ?? edition.seats).slice(0, occupants.length);
  const counts = edition.seats
    .map((_, index) => index + 1)
    .filter((count) => count >= edition.min_players && count <= mostPlayers);
  const ownSeat = seats[occupants.indexOf("here")];
  const nameAt = (seat: string) => (seat === ownSeat ? playerName.value : (guests[seat] ?? ""));
  const occupantChoices: [Occupant, string][] = [
    ["here", t(companyOf(occupants) === "here" ? "new.here" : "new.me")],
    ...(onDevice ? [] : [["link", t("new.link")] satisfies [Occupant, string]]),
    ...info.bots.map((level): [Occupant, string] => [
      `bot:${level}`,
      t("seat.bot_level", { level: t(`level.${level}`) }),
    ]),
  ];
  const party = mayBeParty(plan) ? client.party : undefined;
  const isParty = plan.party ?? (!custom && plan.edition === cover?.edition);
  const rules = client.options.filter(({ houseRule }) => houseRule);
  // A house rule is a change to one edition, and means nothing to the next.
  const withoutRules = Object.fromEntries(
    Object.entries(plan.options).filter(([key]) => !rules.some((rule) => rule.key === key)),
  );
  const evening = client.options
    .find(({ key }) => key === "handicap")
    ?.choices.find(({ value }) => value && value === edition.beginners_handicap);

  function start(event: Event) {
    event.preventDefault();
    const here = seats.filter((_, index) => occupants[index] === "here").map((seat) => ({ seat, name: nameAt(seat) }));
    void starting.run(async () => {
      rememberLevel(game, occupants);
      // With no animation a big screen would have nothing to show.
      const speed = pace.peek() === "instant" ? "fast" : pace.peek();
      const timing = party && isParty ? timingAt(party.timing, (time) => paced(time, speed)) : undefined;
      const setup = { ...setupOf(game, plan, custom), party: timing };
      await enterTable(JSON.stringify([setup, here]), () => makeTable(setup, here));
      setForm(undefined);
    });
  }

  return (
    <form class="new-game" onSubmit={start}>
      <div class="new-game-head">
        <div class="poster" aria-hidden="true">
          {cover && <cover.Poster />}
        </div>
        <div>
          <h1>{cover?.title[language.value]}</h1>
          <p class="soft">
            {t(replay ? "new.from_record" : custom ? "new.from_edition" : "new.title", { moves: replay?.view.moves })}
          </p>
        </div>
      </div>
      <Segments
        label={t("new.company")}
        value={companyOf(occupants)}
        choices={companies.map((company) => [company, t(`new.company.${company}`)])}
        onChange={(company) => change({ occupants: withCompany(occupants, company, usualBot) })}
      />
      {onDevice && (
        <p class="soft">
          {t("new.needs_server")} <a href={hrefOf("/device?server")}>{t("new.needs_server_link")}</a>
        </p>
      )}
      {occupants.includes("link") && (
        <>
          <Segments
            label={t("pace.title")}
            value={plan.pace}
            choices={(["live", "slow"] as const).map((pace) => [pace, t(`pace.${pace}_long`)])}
            onChange={(pace) => change({ pace, turnLimit: 0 })}
          />
          <Select
            label={t("new.turn_limit")}
            help={
              plan.turnLimit
                ? t("new.turn_limit_help")
                : t("new.no_limit_help", { time: timeSpan(offer[`absent_${plan.pace}`] ?? 0) })
            }
            value={plan.turnLimit}
            choices={turnLimits[plan.pace].map((seconds) => [seconds, seconds ? timeSpan(seconds) : t("new.no_limit")])}
            onChange={(turnLimit) => change({ turnLimit })}
          />
          {offer.lobby && (
            <Toggle
              label={t("pace.list")}
              help={t("pace.list_help")}
              value={plan.listed}
              onChange={(listed) => change({ listed })}
            />
          )}
        </>
      )}
      {!replay && counts.length > 1 && (
        <Segments
          label={t("new.players")}
          value={occupants.length}
          choices={counts.map((count) => [count, String(count)])}
          onChange={(count) => change({ occupants: withPlayers(occupants, count, usualBot) })}
        />
      )}
      <div class="new-seats">
        {seats.map((seat, index) => (
          <div key={seat} class="new-seat">
            <Select
              label={client.seatLabel(seat)}
              value={occupants[index] ?? usualBot}
              choices={occupantChoices}
              onChange={(occupant) =>
                change({ occupants: occupants.map((each, at) => (at === index ? occupant : each)) })
              }
            />
            {occupants[index] === "here" && (
              <input
                class="input"
                aria-label={t("new.name_at", { seat: client.seatLabel(seat) })}
                placeholder={t("new.name")}
                maxLength={offer.max_name}
                value={nameAt(seat)}
                onInput={({ currentTarget: { value } }) => {
                  if (seat === ownSeat) playerName.value = value;
                  else setForm({ plan, guests: { ...guests, [seat]: value } });
                }}
              />
            )}
          </div>
        ))}
      </div>
      {seats.length === 2 && occupants[0] !== occupants[1] && (
        <div class="row">
          <Button icon="again" onClick={() => change({ occupants: [...occupants].reverse() })}>
            {t("new.swap")}
          </Button>
        </div>
      )}
      {!custom && info.editions.length > 1 && (
        <EditionField
          names={[first, ...info.editions.filter((each) => each !== first)].map(({ name }) => name)}
          value={plan.edition}
          onChange={(name) => change({ edition: name, options: withoutRules })}
        />
      )}
      {party && (
        <Toggle
          label={t("new.party")}
          help={t("new.party_help")}
          value={isParty}
          onChange={(party) => change({ party })}
        />
      )}
      {!custom && evening?.label && !occupants.some((occupant) => occupant.startsWith("bot:")) && (
        <Toggle
          label={t("new.beginners")}
          help={t("new.beginners_help", { handicap: t(evening.label) })}
          value={plan.options.handicap === evening.value}
          onChange={(set) => change({ options: { ...plan.options, handicap: set ? evening.value : undefined } })}
        />
      )}
      {!replay &&
        client.options
          .filter(({ houseRule }) => !houseRule)
          .map((option) => (
            <OptionField
              key={option.key}
              option={option}
              value={plan.options[option.key]}
              onChange={(value) => change({ options: { ...plan.options, [option.key]: value } })}
            />
          ))}
      {!replay && rules.length > 0 && (
        <HouseRules
          game={game}
          edition={custom?.edition ?? plan.edition}
          rules={rules}
          options={plan.options}
          onChange={(options) => change({ options })}
        />
      )}
      <div class="new-start stack">
        <Failure error={starting.error} />
        <button type="submit" class="button primary" aria-disabled={starting.busy}>
          {t(occupants.includes("link") ? "new.invite" : "new.start")}
        </button>
      </div>
    </form>
  );
}

export default function NewGame({ game }: { game: string }) {
  const prepared = useLoaded(() => prepare(game), [game]);
  useTitle(t("new.title"));
  if (!prepared.value) return <PendingPage of={prepared} />;
  return (
    <Page size="narrow">
      <Form {...prepared.value} />
    </Page>
  );
}
