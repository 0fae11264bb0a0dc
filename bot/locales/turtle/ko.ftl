demo-odds = 확률을 먼저 보려면 **odds** 명령어를 입력하세요.
