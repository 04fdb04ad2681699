-- Function calls and small arithmetic.
function fib(n)
  if n < 2 then return n else return fib(n - 1) + fib(n - 2) end
end

total = 0
for round = 1, 12 do total = total + fib(29) end
return tostring(total)
