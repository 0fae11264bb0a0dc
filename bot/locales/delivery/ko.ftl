## Alerts

alert-begun = 🏁 { $game } 게임이 시작됐어요!
alert-first-turn = 플레이할 차례예요! { $time }에 컴퓨터가 대신 플레이해요.
alert-turn = { $game }에서 플레이할 차례예요! { $time }에 컴퓨터가 대신 플레이해요.
alert-turn-no-clock = { $game }에서 플레이할 차례예요!
alert-last-warning = ⏰ { $game }에서 플레이할 시간이 얼마 안 남았어요! { $time }에 컴퓨터가 대신 플레이해요.
alert-lobby-full = { $game } 자리가 모두 찼어요. 준비되면 **시작** 버튼을 눌러 주세요.
button-to-table = 게임 채널로 가기

## Hands and panels

hand-your-turn = ▶️ **내 차례예요**
hand-waiting = ⏳ 지금은 { $names } 차례예요
hand-resting = ⏳ 내 차례가 되면 이 메시지가 갱신돼요.
panel-expired = ⚠️ 이 메시지는 더 이상 갱신되지 않아요. 게임판에서 다시 열어 주세요.

## Boards and threads

board-just-posted = 게임판을 방금 다시 올렸어요. 아래 버튼으로 이동하세요.
button-to-board = 게임판으로 가기
opening-thread = { $name } 님이 { $game } 게임을 열었어요.
permission-connect = 연결
refusal-not-invited = 이 서버에는 명령어만 설치되어 있고 봇은 초대되지 않아서 메시지를 올릴 수 없어요. 서버 관리자가 이 링크로 초대할 수 있어요: <{ $link }>
refusal-too-many-threads = 스레드는 한 시간에 { $most }개까지 열 수 있어요. 이미 연 스레드에서 플레이하거나 `thread` 옵션을 빼 주세요.
refusal-cannot-attach = 여기서는 파일을 보낼 수 없어요. 봇에게 **파일 첨부** 권한이 없거나 Discord가 이 서버의 업로드를 제한하고 있어요. 관리자에게 요청하거나 다른 곳에서 해 보세요.
