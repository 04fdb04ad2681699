-- Breadth-first search over a walled grid. A matrix is one flat table, and a list is a chain of {car, cdr}.
local function make_matrix(rows, cols)
  local cells = {}
  for i = 1, rows * cols do cells[i] = false end
  return cells
end

size = 48
walls = make_matrix(size, size)
seed(7)
for i = 1, 500 do
  local row = math.floor(rand_int(size))
  walls[row * size + math.floor(rand_int(size)) + 1] = true
end
walls[1] = false

local steps = { { 0, 1 }, { { 1, 0 }, { { 0, -1 }, { { -1, 0 }, nil } } } }

function free(row, col)
  return row >= 0 and col >= 0 and row < size and col < size and not walls[row * size + col + 1]
end

function farthest()
  local seen = make_matrix(size, size)
  local frontier = { { 0, 0 }, nil }
  local depth = 0
  seen[1] = true
  while frontier do
    local following = nil
    while frontier do
      local cell, rest = frontier[1], steps
      while rest do
        local step = rest[1]
        local row, col = cell[1] + step[1], cell[2] + step[2]
        if free(row, col) and not seen[row * size + col + 1] then
          seen[row * size + col + 1] = true
          following = { { row, col }, following }
        end
        rest = rest[2]
      end
      frontier = frontier[2]
    end
    frontier = following
    depth = depth + 1
  end
  return depth
end

total = 0
for search = 1, 300 do total = total + farthest() end
return tostring(total)
