const english = {
  language: "en",
  name: "Madang",
  loading: "Getting the games ready…",
  unsupported: "Madang needs a newer browser, with WebAssembly and WebGL.",
  notLoaded: "Madang could not be loaded. Check the connection.",
  stopped: "Madang has stopped. Your saved games are kept.",
  retry: "Try again",
  paste: "Paste the game here.",
};

const korean = {
  language: "ko",
  name: "마당",
  loading: "놀이판을 펴고 있어요…",
  unsupported: "마당을 열려면 WebAssembly와 WebGL을 지원하는 최신 브라우저가 필요해요.",
  notLoaded: "마당을 불러오지 못했어요. 인터넷 연결을 확인해 주세요.",
  stopped: "마당이 멈췄어요. 저장된 게임은 그대로 있어요.",
  retry: "다시 시도",
  paste: "게임 기록을 여기에 붙여 넣으세요.",
};

export const words = navigator.language.startsWith("ko") ? korean : english;
