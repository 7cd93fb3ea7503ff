-- Asks for code actions as an author would, twice: the first time, the line changes while the menu is open.
local function wait(what, condition)
  assert(vim.wait(60000, condition, 10), 'waited in vain for ' .. what)
end

local function line()
  return vim.api.nvim_buf_get_lines(0, 2, 3, true)[1]
end

local function open_menu()
  local choose
  vim.ui.select = function(items, options, on_choice)
    for _, item in ipairs(items) do
      if options.format_item(item):find('→ 調査しませんでした', 1, true) then
        choose = function() on_choice(item) end
      end
    end
  end
  vim.api.nvim_win_set_cursor(0, { 3, line():find('行い', 1, true) - 1 })
  vim.lsp.buf.code_action()
  wait('the menu', function() return choose ~= nil end)
  return choose
end

local function main()
  local ready, message, status
  local id = (vim.lsp.start or vim.lsp.start_client)({
    name = 'paraphraser',
    cmd = vim.fn.json_decode(vim.env.SERVER),
    on_attach = function() ready = true end,
    on_exit = function(code) status = code end,
    handlers = { ['window/showMessage'] = function(_, params) message = params.message end },
  })
  vim.lsp.buf_attach_client(0, id)
  wait('the server', function() return ready or status ~= nil end)
  assert(ready, 'the server did not start')

  local choose = open_menu()
  vim.api.nvim_buf_set_text(0, 2, #'😀', 2, #'😀', { '🎉' })
  local edited = line()
  choose()
  wait('the refusal', function() return message ~= nil end)
  assert(line() == edited, line())

  open_menu()()
  wait('the edit', function() return line() ~= edited end)
  vim.cmd('write')
  vim.lsp.buf_request_sync(0, 'textDocument/hover', vim.lsp.util.make_position_params(0, 'utf-8'), 60000)
  vim.lsp.stop_client(id)
  wait('the exit', function() return status ~= nil end)
  assert(status == 0, status)
end

local succeeded, trouble = pcall(main)
io.stderr:write(tostring(trouble))
vim.cmd(succeeded and 'quitall!' or 'cquit!')
