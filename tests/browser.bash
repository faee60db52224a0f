# Runs JavaScript tests against page.html in Chromium, over its DevTools pipe. Load after helpers.

# send_devtools_command METHOD PARAMS [SESSION_ID]: sets $response. Messages are JSON, each ended by a NUL.
send_devtools_command() {
    printf '{"id":1,"method":"%s","params":%s%s}\0' "$1" "$2" "${3:+,\"sessionId\":\"$3\"}" >&7
    while IFS= read -r -t 120 -d '' response <&8; do
        [[ $response != '{"id":1,'* ]] || return 0
    done
    echo "no response to $1" && cat chromium.log && return 1
}

get_response_field() {
    sed -n "s/.*\"$1\":\"\([^\"]*\)\".*/\1/p" <<<"$response"
}

# run_browser_test WIDTH <SCRIPT: the script is the body of an async function; data/page-driver.js has its helpers.
# Chromium keeps its default throttling of the History API.
run_browser_test() {
    require_command chromium
    local root_flags=() browser_pid target_id session_id response result
    [ "$(id -u)" -ne 0 ] || root_flags=(--no-sandbox)
    {
        echo '<meta charset=utf-8><iframe style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe><script>'
        cat "$DATA/page-driver.js" && echo 'async function runTest() {' && cat && echo '}</script>'
    } >driver.html
    rm -f commands responses && mkfifo commands responses
    chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync \
        --disable-component-update --user-data-dir="$TEST_DIRECTORY/profile" "${root_flags[@]}" \
        --allow-file-access-from-files --remote-debugging-pipe --no-startup-window 3<commands 4>responses >chromium.log 2>&1 &
    browser_pid=$!
    exec 7>commands 8<responses
    send_devtools_command Target.createTarget '{"url":"about:blank"}'
    target_id=$(get_response_field targetId)
    send_devtools_command Target.attachToTarget "{\"targetId\":\"$target_id\",\"flatten\":true}"
    session_id=$(get_response_field sessionId)
    send_devtools_command Page.navigate "{\"url\":\"file://$PWD/driver.html\"}" "$session_id"
    send_devtools_command Runtime.evaluate \
        '{"expression":"document.readyState == \"complete\" || new Promise(resolve => onload = resolve)","awaitPromise":true}' "$session_id"
    send_devtools_command Target.exposeDevToolsProtocol "{\"targetId\":\"$target_id\"}"
    send_devtools_command Runtime.evaluate "{\"expression\":\"runInFrame('$target_id', $1)\",\"awaitPromise\":true}" "$session_id"
    result=$response
    send_devtools_command Browser.close '{}'
    exec 7>&- 8<&-
    wait $browser_pid
    [[ $result == *'"value":"passed"'* ]] || { printf '%b\n' "$result" && return 1; }
}
