<?xml version="1.0" encoding="UTF-8"?>
<Level number="4">
  <Name>Spark</Name>
  <Type>LIGHTNING</Type>
  <TileFrequency>
    <Tile frequency="0.3" number="1"/>
    <Tile frequency="0.28" number="2"/>
    <Tile frequency="0.2" number="3"/>
    <Tile frequency="0.13" number="4"/>
    <Tile frequency="0.09" number="5"/>
    <Tile frequency="0" number="6"/>
    <Multiplier frequency="1" times="1"/>
    <Multiplier frequency="0" times="2"/>
    <Multiplier frequency="0" times="3"/>
  </TileFrequency>
  <SpecialMoveConstraints>
    <ResetBoard>0</ResetBoard>
    <SwapTile>0</SwapTile>
    <RemoveTile>0</RemoveTile>
    <XStacy>0</XStacy>
  </SpecialMoveConstraints>
  <PointThresholds>
    <Point>250</Point>
    <Point>550</Point>
    <Point>1850</Point>
  </PointThresholds>
  <PlayingConstraints>
    <MoveCount>0</MoveCount>
    <Timer>60</Timer>
  </PlayingConstraints>
  <Board>
    <Row>U U N N U U</Row>
    <Row>U N N N N U</Row>
    <Row>N N N N N N</Row>
    <Row>N N N N N N</Row>
    <Row>U N N N N U</Row>
    <Row>U U N N U U</Row>
  </Board>
</Level>
