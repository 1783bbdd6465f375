// What a list of counters may call things. All three languages are read, whichever the page is in.
import { vocabulary } from "../../../../editor/words";

export const columnOf = vocabulary({
  id: "code|代号|编号|識別子",
  name: "unit|counter|名称|名字|部队|番号|名前|ユニット|部隊|部隊名",
  en: "english|name en|英文|英文名|英語|英語名",
  zh: "chinese|name zh|中文|中文名|中国語|中国語名",
  ja: "japanese|name ja|日文|日文名|日本語|日本語名",
  group: "类别|分组|区分|グループ",
  faction: "army|阵营|所属|军队|陣営|勢力",
  front: "正面|表|表面",
  back: "背面|裏|裏面",
  strength: "str|combat|战斗力|战力|戦闘力|戦力",
  movement: "move|allowance|移动力|移動力",
  back_strength: "背面战斗力|背面战力|裏の戦闘力|裏面戦闘力",
  back_movement: "back move|背面移动力|裏の移動力|裏面移動力",
  at: "hex|start|starting hex|初始位置|位置|初期配置|初期ヘクス",
  symbol: "兵种|兵种符号|兵科|兵科記号",
  artillery: "gun|fires shells|火炮|炮兵|砲兵|砲",
  raiders: "挺进队|挺進隊",
  abilities: "ability|special|能力|特殊能力",
  defence_only: "defence only|defense only|only defends|只能防御|防御のみ",
});

export type Column = NonNullable<ReturnType<typeof columnOf>>;

export const groupOf = vocabulary({
  regular: "regulars|正规军|正規軍",
  besieger: "besiegers|independent regiment|围城部队|独立团|包囲部隊|独立団",
  guerrilla: "guerrillas|地方游击队|游击队|遊撃隊",
  garrison: "县城守军|守军|守備隊",
  relief: "增援部队|增援|増援",
});

export const factionOf = vocabulary({
  ccp: "eighth route army|communist|八路军|八路軍",
  kmt: "nationalist|国军|国民党军|国民党軍",
  ija: "japanese|日军|日本軍",
  puppet: "puppets|伪军|傀儡軍",
});

export const symbolOf = vocabulary({
  infantry: "步兵|歩兵",
  cavalry: "骑兵|騎兵",
  artillery: "炮兵|砲兵",
  headquarters: "hq|指挥部|司令部",
  irregular: "游击队|遊撃隊",
});

export const answerOf = vocabulary({
  yes: "y|true|1|✓|√|○|〇|是|はい",
  no: "n|false|0|-|×|否|いいえ",
});
