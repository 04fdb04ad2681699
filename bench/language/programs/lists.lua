-- Allocation and closures: map, filter, sort and alist updates. A pair is the table {car, cdr}.
local function reverse(xs)
  local out = nil
  while xs do out = { xs[1], out }; xs = xs[2] end
  return out
end

local function map(f, xs)
  local out = nil
  while xs do out = { f(xs[1]), out }; xs = xs[2] end
  return reverse(out)
end

local function filter(f, xs)
  local out = nil
  while xs do
    if f(xs[1]) then out = { xs[1], out } end
    xs = xs[2]
  end
  return reverse(out)
end

local function get(key, alist)
  while alist do
    if alist[1][1] == key then return alist[1][2] end
    alist = alist[2]
  end
end

local function put(key, value, alist)
  if not alist then return { { key, value }, nil } end
  if alist[1][1] == key then return { { key, value }, alist[2] } end
  return { alist[1], put(key, value, alist[2]) }
end

-- table.sort is not stable, and the answer depends on the order of ties.
local function sort(xs, less)
  local runs, count = {}, 0
  while xs do count = count + 1; runs[count] = { xs[1], nil }; xs = xs[2] end
  while count > 1 do
    local merged = 0
    for i = 1, count, 2 do
      local a, b = runs[i], i < count and runs[i + 1] or nil
      local head = { false, nil }
      local last = head
      while a and b do
        if less(b[1], a[1]) then last[2] = b; last = b; b = b[2] else last[2] = a; last = a; a = a[2] end
      end
      last[2] = a or b
      merged = merged + 1
      runs[merged] = head[2]
    end
    count = merged
  end
  return runs[1]
end

function make_node(i)
  return { { "id", i }, { { "heat", i * 37 % 101 }, { { "open", nil }, nil } } }
end

function warm(node) return put("heat", (get("heat", node) + 7) % 101, node) end

function hotter(a, b) return get("heat", a) > get("heat", b) end

local ids = nil
for i = 199, 0, -1 do ids = { i, ids } end
nodes = map(make_node, ids)
total = 0
for turn = 1, 2500 do
  nodes = map(warm, nodes)
  local hot = sort(filter(function(node) return 50 < get("heat", node) end, nodes), hotter)
  total = total + get("id", hot[1])
end
return tostring(total)
