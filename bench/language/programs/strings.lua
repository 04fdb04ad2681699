-- HUD text: formatting, padding and hash lookups.
local function pad_left(text, width) return string.rep(" ", width - #text) .. text end

counts = {}
total = 0
for i = 0, 59999 do
  local label = string.format("NODE-%x %s", i % 256, i % 2 == 0 and "open" or "shut")
  counts[label] = 1 + (counts[label] or 0)
  total = total + #pad_left(string.upper(label), 20)
end
local keys = 0
for _ in pairs(counts) do keys = keys + 1 end
return total .. " " .. keys
