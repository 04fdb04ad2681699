-- Float arithmetic on vectors: 500 particles bouncing for 5000 ticks. Lua has doubles, so its sums differ a little.
n = 500
xs, ys, dxs, dys = {}, {}, {}, {}

seed(86)
for i = 1, n do
  xs[i] = rand() * 1024
  ys[i] = rand() * 584
  dxs[i] = rand() * 8 - 4
  dys[i] = rand() * 8 - 4
end

function move(positions, speeds, i, limit)
  local p = positions[i] + speeds[i]
  if p < 0 or p > limit then speeds[i] = 0 - speeds[i] else positions[i] = p end
end

function tick()
  for i = 1, n do
    move(xs, dxs, i, 1024)
    move(ys, dys, i, 584)
  end
end

for frame = 1, 5000 do tick() end
local sum_x, sum_y = 0, 0
for i = 1, n do sum_x = sum_x + xs[i]; sum_y = sum_y + ys[i] end
return sum_x .. " " .. sum_y
