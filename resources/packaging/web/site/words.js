const english = {
  name: "Madang",
  loading: "Getting the games ready…",
  unsupported: "Madang needs a newer browser, with WebAssembly and WebGL.",
  notLoaded: "Madang could not be loaded. Check the connection.",
  stopped: "Madang has stopped. Your saved games are kept.",
  retry: "Try again",
  copy: "This browser does not let Madang copy. Select all of the link below and copy it yourself.",
  paste: "This browser does not let Madang read what you copied. Paste the game here.",
  homeScreen: "Safari erases a site’s saved games after a week without a visit. To keep yours, choose Share, then Add to Home Screen (on a Mac, Add to Dock), and play from there.",
  ok: "OK",
  open: "Open",
  cancel: "Cancel",
};

const korean = {
  name: "마당",
  loading: "놀이판을 펴고 있어요…",
  unsupported: "마당을 열려면 WebAssembly와 WebGL을 지원하는 최신 브라우저가 필요해요.",
  notLoaded: "마당을 불러오지 못했어요. 인터넷 연결을 확인해 주세요.",
  stopped: "마당이 멈췄어요. 저장된 게임은 그대로 있어요.",
  retry: "다시 시도",
  copy: "이 브라우저에서는 바로 복사할 수 없어요. 아래 링크를 모두 선택해서 직접 복사해 주세요.",
  paste: "이 브라우저에서는 복사한 글을 읽을 수 없어요. 받은 글을 여기에 붙여 넣어 주세요.",
  homeScreen: "사파리는 일주일 동안 찾지 않은 사이트의 기록을 지워요. ‘공유’에서 ‘홈 화면에 추가’(맥에서는 ‘Dock에 추가’)를 누르고 거기서 열면 기록이 남아요.",
  ok: "확인",
  open: "불러오기",
  cancel: "취소",
};

export const words = () => (document.documentElement.lang === "ko" ? korean : english);
